package rules

import (
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A step either runs or asks.
type step struct {
	run func(*Engine, state.Step)
	ask func(*Engine, state.Step) pause
	// needs is what its state.Step must name.
	needs needs
}

type needs int

const (
	aRealm needs = 1 << iota
	another
	aTriban
)

func (n needs) metBy(s state.Step) bool {
	return (n&aRealm == 0 || s.Realm != 0) && (n&another == 0 || s.Other != 0) && (n&aTriban == 0 || s.Triban != 0)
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
	datedStep      state.StepKind = "dated"
	winterStep     state.StepKind = "winter"
	revoltStep     state.StepKind = "revolt"
	thawStep       state.StepKind = "thaw"
	reckoningStep  state.StepKind = "reckoning"
	voteStep       state.StepKind = "vote"
	electStep      state.StepKind = "elect"
	mergeVoteStep  state.StepKind = "merge-vote"
	mergeStep      state.StepKind = "merge"
	disputeStep    state.StepKind = "dispute"
	endStep        state.StepKind = "end"
	tidyStep       state.StepKind = "tidy"

	intrigueStep     state.StepKind = "intrigue"
	allianceStep     state.StepKind = "alliance"
	rideStep         state.StepKind = "ride"
	doomStep         state.StepKind = "doom"
	afterBattlesStep state.StepKind = "after-battles"
	siegeStep        state.StepKind = "crown-siege"
	grantStep        state.StepKind = "grant"
	coronationStep   state.StepKind = "coronation"
	housesStep       state.StepKind = "houses"
	verdictStep      state.StepKind = "verdict"
	crownDrawStep    state.StepKind = "crown-draw"
)

var steps = map[state.StepKind]step{
	restStep:       {ask: (*Engine).rest},
	declareStep:    {run: (*Engine).declarations, needs: aRealm},
	workStep:       {run: (*Engine).work, needs: aRealm},
	treatyStep:     {ask: (*Engine).askTreaty, needs: aRealm | another},
	stirStep:       {run: (*Engine).stir},
	marchStep:      {run: (*Engine).marches, needs: aRealm},
	engageStep:     {run: (*Engine).engage},
	offerStep:      {ask: (*Engine).askOffer},
	battleStep:     {ask: (*Engine).askBattle},
	fightStep:      {run: (*Engine).fightWave},
	aftermathStep:  {run: (*Engine).aftermath},
	captiveStep:    {ask: (*Engine).askCaptive, needs: aRealm | another},
	ransomStep:     {ask: (*Engine).askRansom, needs: aRealm | another},
	conquestsStep:  {run: (*Engine).conquests},
	conquerStep:    {run: (*Engine).conquer, needs: aTriban},
	homageStep:     {ask: (*Engine).askHomage, needs: aRealm | another},
	mercyStep:      {ask: (*Engine).askMercy, needs: aRealm | another},
	courtStep:      {run: (*Engine).mendCourt, needs: aRealm},
	successorStep:  {ask: (*Engine).askSuccessor, needs: aRealm},
	retireStep:     {ask: (*Engine).askRetire, needs: aRealm},
	recruitStep:    {ask: (*Engine).askRecruit, needs: aRealm},
	cityStep:       {ask: (*Engine).askCity, needs: aRealm},
	seizeStep:      {ask: (*Engine).askSeize, needs: aRealm | aTriban},
	imperialStep:   {ask: (*Engine).askImperial, needs: aRealm},
	newsStep:       {run: (*Engine).drawNews, needs: aRealm},
	newsChoiceStep: {ask: (*Engine).askNews, needs: aRealm | aTriban},
	datedStep:      {run: (*Engine).breakDated},
	winterStep:     {run: (*Engine).winter},
	revoltStep:     {run: (*Engine).revolt, needs: aTriban},
	thawStep:       {run: (*Engine).thaw},
	reckoningStep:  {run: (*Engine).reckoning},
	voteStep:       {ask: (*Engine).askVote, needs: aRealm},
	electStep:      {run: (*Engine).elect, needs: aRealm},
	mergeVoteStep:  {ask: (*Engine).askMerge, needs: aRealm | another},
	mergeStep:      {run: (*Engine).merge, needs: aRealm},
	disputeStep:    {run: (*Engine).dispute},
	endStep:        {run: (*Engine).endTurn},
	tidyStep:       {run: (*Engine).tidy},

	intrigueStep:     inWar((*Engine).intrigue),
	allianceStep:     askFaction((*Engine).askAlliance),
	rideStep:         inWar((*Engine).ride),
	doomStep:         askFaction((*Engine).askDoom),
	afterBattlesStep: inWar((*Engine).afterBattles),
	siegeStep:        inWar((*Engine).besiegePlaces),
	grantStep:        askFaction((*Engine).askGrant),
	coronationStep:   askFaction((*Engine).askCoronation),
	housesStep:       askFaction((*Engine).askHouses),
	verdictStep:      inWar((*Engine).verdict),
	crownDrawStep:    inWar((*Engine).crownDraw),
}

// queueTurn lays out all that follows the orders (time.order).
func (e *Engine) queueTurn() {
	each := func(kind state.StepKind) {
		for _, id := range e.Marching {
			e.then(state.Step{Kind: kind, Realm: id})
		}
	}
	divided := func(kind state.StepKind) {
		for _, r := range e.Divided() {
			e.then(state.Step{Kind: kind, Realm: r.ID})
		}
	}
	if e.CrownOnly() {
		divided(intrigueStep)
		e.then(state.Step{Kind: engageStep})
		divided(afterBattlesStep)
		e.then(state.Step{Kind: endStep})
		return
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
	divided(intrigueStep)
	e.then(state.Step{Kind: engageStep}, state.Step{Kind: conquestsStep})
	divided(afterBattlesStep)
	each(newsStep)
	if len(e.Dated) > 0 {
		e.then(state.Step{Kind: datedStep})
	}
	if e.Date().Season == view.Autumn {
		e.then(state.Step{Kind: winterStep})
	}
	if e.Now()%view.TurnsToReckoning == 0 {
		e.then(state.Step{Kind: reckoningStep})
	}
	e.then(state.Step{Kind: disputeStep}, state.Step{Kind: endStep})
}
