package chart

import (
	"strings"
	"testing"
)

const twoAreas = `{"name":"Ur","width":2,"height":1,"areas":[` +
	`{"name":"A","people":"p","terrain":1,"value":4,"borders":[1],"seat":0},` +
	`{"name":"B","people":"p","terrain":1,"value":4,"borders":[0],"seat":1}]}` +
	"\n\x00\x01\x00\x00\x01\x01\x14\x00"

func decodeBody(t *testing.T, body []byte) (*Chart, error) {
	t.Helper()
	stored, err := seal(body)
	if err != nil {
		t.Fatal(err)
	}
	return Decode(stored)
}

func TestATrueChecksumDoesNotExcuseTheContent(t *testing.T) {
	if _, err := decodeBody(t, []byte(twoAreas)); err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][2]string{
		{`"width":2`, `"width":3`},
		{`"width":2,"height":1`, `"width":-2,"height":-1`},
		{`"height":1`, `"height":4611686018427387905`},
		{`"seat":1`, `"seat":2`},
		{`"terrain":1`, `"terrain":200`},
		{`"borders":[1]`, `"borders":[1],"lanes":[1]`},
		{`"borders":[1]`, `"lanes":[1]`},
		{`"borders":[1]`, `"borders":[-1]`},
		{`"name":"B"`, `"name":"\u001b]0;B\u0007"`},
		{"\x01\x01\x14", "\x01\x7f\x14"},
	} {
		if _, err := decodeBody(t, []byte(strings.Replace(twoAreas, edit[0], edit[1], 1))); err == nil {
			t.Errorf("%q was accepted", edit[1])
		}
	}
}

func TestAHugeBodyIsNotUnpacked(t *testing.T) {
	if _, err := decodeBody(t, make([]byte, maxUnpacked+1)); err == nil || !strings.Contains(err.Error(), "exceeds") {
		t.Errorf("got %v", err)
	}
}

func TestANewerFormIsNamed(t *testing.T) {
	if _, err := Decode(append([]byte(magic), version+1)); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(twoAreas))
	f.Fuzz(func(t *testing.T, body []byte) {
		if c, err := decodeBody(t, body); err == nil {
			if _, err := c.Encode(); err != nil {
				t.Error(err)
			}
		}
	})
}
