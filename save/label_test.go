package save

import (
	"testing"

	"triban/campaign/view"
)

func TestALabelNamesChoicesAndLeavesOutFreeText(t *testing.T) {
	prompt := view.Prompt{Options: []view.Option{{ID: "result", Label: "Enter the result", Args: []view.Arg{
		{Name: "battle", Choices: []view.Choice{{ID: "b4", Label: "Varn"}}}, {Name: "units"}, {Name: "form", Kind: view.ArgText},
	}}}}
	action := view.Action{Option: "result", Args: map[string]string{"battle": "b4", "units": "3", "form": `{"winner": "draw"}`}}
	if got, want := label(prompt, action), "Enter the result (Varn, units 3)"; got != want {
		t.Errorf("the label is %q, want %q", got, want)
	}
}
