package tui

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

func write(t *testing.T, path string, notes ...save.Writing) {
	t.Helper()
	file, err := save.Open(path)
	must(t, err)
	defer file.Close()
	for _, note := range notes {
		_, err = file.Write(note)
		must(t, err)
	}
}

// read takes something from the file, behind the screens.
func read[T any](p table, take func(*save.Campaign) (T, error)) T {
	p.t.Helper()
	file, err := save.OpenToRead(p.path)
	must(p.t, err)
	defer file.Close()
	taken, err := take(file)
	must(p.t, err)
	return taken
}

func (p table) chronicle() view.Chronicle {
	return read(p, func(file *save.Campaign) (view.Chronicle, error) { return file.Chronicle(view.Telling{}, false) })
}

func (p table) index() []view.Heading {
	return read(p, func(file *save.Campaign) ([]view.Heading, error) { return file.Subjects("") })
}

func (p table) titled(words string) {
	p.t.Helper()
	if title, _, _ := strings.Cut(p.Screen(), "\n"); !strings.Contains(strings.ToLower(title), strings.ToLower(words)) {
		p.t.Fatalf("%q is not in the title of:\n%s", words, p.Screen())
	}
}

func TestComingBackShowsWhereThingsStood(t *testing.T) {
	comeBack(t, create(t, small("r1"), 0), canvas.TrueColour, 80, 24).Misses("Where things stand")

	path := create(t, small("r1"), 2)
	write(t, path, save.Writing{Text: "Take the ford", Plan: true}, save.Writing{Text: "the oldest"}, save.Writing{Text: "two"}, save.Writing{Text: "three"}, save.Writing{Text: "the newest"})
	p := comeBack(t, path, canvas.TrueColour, 130, 50)
	_, prompt := p.saved()
	p.Sees("Where things stand", "You rule", prompt.Question, "Take the ford", "the newest")
	p.Misses("the oldest")
	p.Click("Take the ford")
	p.Press("right", "space", "esc")
	p.Misses("Take the ford")
	if p.Press("enter"); !p.onMap() {
		t.Fatalf("one key did not go on:\n%s", p.Screen())
	}
	p.Press("W", "right")
	p.titled(p.world().Realms[0].Name)
}

func TestPlayDoesNotWaitForTheRecap(t *testing.T) {
	path := create(t, small(), 2)
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	must(t, open(app, path))
	app.Top().(ui.Attender).Attend()
	unread := app.Init()
	p := table{uitest.New(t, app, 80, 24), t, path}
	p.Sees("Reading the history", "Waiting")
	p.Press("enter", "n")
	p.carryOn()
	p.Run(unread)
	if !p.onMap() || p.world().Turn != 3 {
		t.Errorf("the late recap got in the way:\n%s", p.Screen())
	}
}

func TestThePlayersWordsStandInTheChronicle(t *testing.T) {
	p := sit(t, small(), 6)
	p.Resize(110, 60)
	first := p.chronicle().Opening[0]
	p.Press("c", "home", "w")
	p.pasteText("\n\nMy **own** words")
	p.Press("esc")
	p.Sees("My own words", "rewritten")
	if p.Press("h"); !p.chronicle().Opening[0].Hidden {
		t.Error("it is not hidden")
	}
	p.Sees("hidden")
	p.Press("W")
	if p.Misses("My own words"); p.chronicle().Opening[0].Text != first.Text {
		t.Error("it is not restored")
	}

	p.Press("g", "1", "enter", "n")
	p.pasteText("A wet year")
	p.Press("esc")
	screen := p.Screen()
	if at := strings.Index(screen, "A wet year"); at < 0 || !strings.Contains(screen[at:], "Year 2") || view.DateOf(p.notes()[0].Turn).Year != 1 {
		t.Errorf("the note is not in year 1:\n%s", screen)
	}
	p.Press("g", "9", "enter")
	p.Sees("no such year")
}

func TestNamesLeadToPagesByKeyAndMouse(t *testing.T) {
	p := sit(t, small(), 6)
	var names []string
	for _, passage := range p.chronicle().Opening {
		for _, m := range passage.Mentions {
			names = append(names, passage.Text[m.From:m.To])
		}
	}
	p.Press("c", "home", "tab", "tab", "enter")
	p.titled(names[1])
	p.Press("esc", "shift+tab", "enter")
	p.titled(names[0])
	p.Press("esc")
	p.Click(names[1])
	p.titled(names[1])
}

func TestNamesAreUnderlinedWhereThereIsNoColour(t *testing.T) {
	p := sitAt(t, create(t, small(), 0), canvas.NoColour, 80, 24)
	p.Press("P")
	w := p.world()
	if !slices.ContainsFunc(w.Tribans, func(at view.Triban) bool { return strings.Contains(p.App.View(), ";4m"+at.Name) }) {
		t.Errorf("no neighbour is underlined in %q", p.App.View())
	}
}

func TestAPageIsAnnotatedRenamedAndShownOnTheMap(t *testing.T) {
	p := sit(t, small(), 3)
	far := p.world().Tribans[6]
	p.Press("I")
	p.Click("Tribans")
	p.pasteText(strings.ToUpper(far.Name))
	p.Choose(far.Name)
	p.Press("n")
	p.pasteText("Good <b>grazing")
	p.Press("esc")
	p.Sees("Your notes", "Good <b>grazing")
	p.Press("N", "ctrl+u")
	p.pasteText("東京 & Ur")
	p.Press("enter")
	p.titled("東京 & Ur")
	if p.Press("m"); !p.onMap() {
		t.Fatalf("the map is not shown:\n%s", p.Screen())
	}
	p.Press("P")
	p.titled("東京 & Ur")
	p.Sees("Good <b>grazing")
}

func TestEveryKindOfPageOpensAndABattleIsReplayed(t *testing.T) {
	p := sit(t, campaign.Options{Seed: 7, Tribans: 8, Umpire: true}, 9)
	index := p.index()
	p.Press("I")
	for _, kind := range view.PageKinds() {
		if slices.ContainsFunc(index, func(h view.Heading) bool { return h.Kind == kind }) {
			p.Press("enter")
			p.titled(string(kind))
			p.Resize(130, 40)
			p.Resize(80, 24)
			if kind == view.BattlePage {
				p.Hold = true
				p.Press("r")
				p.Misses("r replay")
				p.Press("esc")
				p.Hold = false
				p.Press("b", "p")
				p.Sees("r replay", "m map")
				p.Press("esc", "esc")
			}
			p.Press("esc")
		} else if kind != view.FederationPage {
			t.Errorf("the campaign has no %s", kind)
		}
		p.Press("tab")
	}
}

func TestTheListsAndTheNewsLeadToPages(t *testing.T) {
	p := sit(t, small("r1"), 1)
	p.carryOn()
	p.Press("k", "p")
	p.titled(p.court()[0].Name)
	p.Press("esc", "esc", "O")
	p.titled("Realm")
	p.Press("esc", "e", "a", "p")
	p.Sees("Whose page?")
	p.Press("enter")
	p.Sees("N rename")
}

func TestASearchOpensEachHitInItsPlace(t *testing.T) {
	path := create(t, small(), 9)
	write(t, path, save.Writing{Text: "Émile's q? ford"})
	p := sitAt(t, path, canvas.TrueColour, 80, 24)
	passage := p.chronicle().Years[1].Passages[0]
	p.Press("c", "g", "2", "enter", "w")
	p.pasteText(" So wrote emile.")
	p.Press("esc", "esc", "F")
	p.pasteText("EMILE")
	p.Press("enter")
	p.Sees("0 pages · 1 note · 1 passage")
	p.Press("enter")
	p.titled("Note")
	p.Press("esc", "down", "enter", "W")
	if now := p.chronicle().Years[1].Passages[0]; now.Text != passage.Text {
		t.Errorf("the hit did not open at its passage, which is %q", now.Text)
	}
	p.Press("esc")
	p.Sees("1 note · 0 passages")
	name := p.world().Tribans[2].Name
	p.Press("ctrl+u")
	p.pasteText(name)
	p.Press("enter", "enter")
	p.titled(name)
}

func TestTheTimelineStepsPlaysAndNamesBranches(t *testing.T) {
	p := sit(t, small(), 7)
	for _, step := range [][2]string{{"b", "7"}, {"left", "6"}, {"up", "3"}, {"pgup", "0"}, {"down", "3"}, {"space", "7"}, {"home", "0"}} {
		p.Press(step[0])
		p.titled("turn " + step[1] + " of 7")
	}
	p.Hold = true
	p.Press("space", "space")
	p.Hold = false
	p.Settle()
	p.titled("turn 0 of 7")

	p.Press("g", "1", "enter", "enter", "enter", "b", "o", "down", "n")
	p.pasteText("12")
	p.Press("enter")
	p.Sees("cannot be a number")
	p.Press("esc", "n")
	p.pasteText("The long peace")
	p.Press("enter")
	p.Sees("Branch 1 · The long peace", "parted from “The long peace”")
	if p.Press("enter"); p.world().Turn != 7 || !p.onMap() {
		t.Errorf("the campaign is at turn %d:\n%s", p.world().Turn, p.Screen())
	}
}
