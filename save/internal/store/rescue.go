package store

import (
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"triban/campaign/view"
)

// rescueReports copies into the journal each battle's last report from the steps of a branch that come after one.
func (s *Store) rescueReports(r reach, after int) error {
	var reports []Note
	err := s.each(func(rows *sql.Rows) error {
		var turn int
		var args sql.RawBytes
		err := rows.Scan(&turn, &args)
		battle, text := reportIn(args)
		if text != "" && !slices.ContainsFunc(reports, func(n Note) bool { return n.Subject == battle }) {
			reports = append(reports, Note{Note: view.Note{Kind: view.ReportNote, Turn: turn, Subject: battle, Text: text}, Mooring: Adrift})
		}
		return err
	}, "SELECT turn, args FROM actions WHERE branch = ? AND step > ? AND step <= ? AND option IN (?, ?) ORDER BY step DESC",
		r.branch, after, r.last, view.Report, view.KeepForm)
	for i := 0; i < len(reports) && err == nil; i++ {
		err = s.rescue(reports[i], r.branch)
	}
	return err
}

// reportIn reads the arguments of a result, or of a form kept as a draft. Those of any other action hold no report.
func reportIn(facts []byte) (battle view.Ref, text string) {
	var args struct{ Battle, Result, Form string }
	var form struct{ Battle, Report string }
	if json.Unmarshal(facts, &args) != nil || json.Unmarshal([]byte(args.Result+args.Form), &form) != nil {
		return "", ""
	}
	if args.Battle != "" {
		form.Battle = args.Battle
	}
	return view.Ref(strings.ToLower(form.Battle)), strings.TrimSpace(strings.ReplaceAll(form.Report, "\x00", ""))
}

// rescue keeps a report, unless the journal has all its words already.
func (s *Store) rescue(report Note, branch int) error {
	var kept bool
	err := s.row("SELECT EXISTS (SELECT 1 FROM notes WHERE subject = ? AND instr(text, ?))", string(report.Subject), report.Text).Scan(&kept)
	if err != nil || kept {
		return err
	}
	id, err := s.Keep(report)
	if err != nil {
		return err
	}
	return s.exec(`UPDATE notes SET branch = ?1, about = coalesce(
		(SELECT 'Battle of ' || place FROM battles WHERE branch = ?1 AND 'b' || battles.id = subject), '') WHERE id = ?2`, branch, int(id))
}
