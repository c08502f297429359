package rules

import (
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A step either runs or asks.
type step struct {
	run func(*Engine, state.Step)
	ask func(*Engine, state.Step) pause
}

// The kinds of step. Saves hold these names, so they must not change.
const (
	restStep       state.StepKind = "rest"
	declareStep    state.StepKind = "declare"
	workStep       state.StepKind = "work"
	treatyStep     state.StepKind = "treaty"
	stirStep       state.StepKind = "stir"
	marchStep      state.StepKind = "march"
	engageStep     state.StepKind = "engage"
	offerStep      state.StepKind = "offer"
	battleStep     state.StepKind = "battle"
	fightStep      state.StepKind = "fight"
	aftermathStep  state.StepKind = "aftermath"
	captiveStep    state.StepKind = "captive"
	ransomStep     state.StepKind = "ransom"
	conquestsStep  state.StepKind = "conquests"
	conquerStep    state.StepKind = "conquer"
	homageStep     state.StepKind = "homage"
	mercyStep      state.StepKind = "mercy"
	courtStep      state.StepKind = "court"
	successorStep  state.StepKind = "successor"
	retireStep     state.StepKind = "retire"
	recruitStep    state.StepKind = "recruit"
	cityStep       state.StepKind = "city"
	seizeStep      state.StepKind = "seize"
	imperialStep   state.StepKind = "imperial"
	newsStep       state.StepKind = "news"
	newsChoiceStep state.StepKind = "news-choice"
	winterStep     state.StepKind = "winter"
	revoltStep     state.StepKind = "revolt"
	thawStep       state.StepKind = "thaw"
	reckoningStep  state.StepKind = "reckoning"
	voteStep       state.StepKind = "vote"
	electStep      state.StepKind = "elect"
	mergeVoteStep  state.StepKind = "merge-vote"
	mergeStep      state.StepKind = "merge"
	endStep        state.StepKind = "end"
)

var steps = map[state.StepKind]step{
	restStep:       {ask: (*Engine).rest},
	declareStep:    {run: (*Engine).declarations},
	workStep:       {run: (*Engine).work},
	treatyStep:     {ask: (*Engine).askTreaty},
	stirStep:       {run: (*Engine).stir},
	marchStep:      {run: (*Engine).marches},
	engageStep:     {run: (*Engine).engage},
	offerStep:      {ask: (*Engine).askOffer},
	battleStep:     {ask: (*Engine).askBattle},
	fightStep:      {run: (*Engine).fightWave},
	aftermathStep:  {run: (*Engine).aftermath},
	captiveStep:    {ask: (*Engine).askCaptive},
	ransomStep:     {ask: (*Engine).askRansom},
	conquestsStep:  {run: (*Engine).conquests},
	conquerStep:    {run: (*Engine).conquer},
	homageStep:     {ask: (*Engine).askHomage},
	mercyStep:      {ask: (*Engine).askMercy},
	courtStep:      {run: (*Engine).mendCourt},
	successorStep:  {ask: (*Engine).askSuccessor},
	retireStep:     {ask: (*Engine).askRetire},
	recruitStep:    {ask: (*Engine).askRecruit},
	cityStep:       {ask: (*Engine).askCity},
	seizeStep:      {ask: (*Engine).askSeize},
	imperialStep:   {ask: (*Engine).askImperial},
	newsStep:       {run: (*Engine).drawNews},
	newsChoiceStep: {ask: (*Engine).askNews},
	winterStep:     {run: (*Engine).winter},
	revoltStep:     {run: (*Engine).revolt},
	thawStep:       {run: (*Engine).thaw},
	reckoningStep:  {run: (*Engine).reckoning},
	voteStep:       {ask: (*Engine).askVote},
	electStep:      {run: (*Engine).elect},
	mergeVoteStep:  {ask: (*Engine).askMerge},
	mergeStep:      {run: (*Engine).merge},
	endStep:        {run: (*Engine).endTurn},
}

// queueTurn lays out all that follows the orders (time.order).
func (e *Engine) queueTurn() {
	each := func(kind state.StepKind) {
		for _, id := range e.Marching {
			e.then(state.Step{Kind: kind, Realm: id})
		}
	}
	each(declareStep)
	for _, id := range e.Marching {
		for _, c := range e.Realm(id).Characters {
			if c.Order != nil {
				e.then(state.Step{Kind: workStep, Realm: id, Character: c.ID})
			}
		}
	}
	e.then(state.Step{Kind: stirStep})
	each(marchStep)
	e.then(state.Step{Kind: engageStep}, state.Step{Kind: conquestsStep})
	each(newsStep)
	if e.Date().Season == view.Autumn {
		e.then(state.Step{Kind: winterStep})
	}
	if e.Now()%view.TurnsToReckoning == 0 {
		e.then(state.Step{Kind: reckoningStep})
	}
	e.then(state.Step{Kind: endStep})
}
