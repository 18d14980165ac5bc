package patterns

import (
	"slices"
	"testing"
)

func TestATeamsModelNamesItsOwnSigner(t *testing.T) {
	engine, err := loadTeam(map[string]string{"models/python/shop.yml": "library: shop\nrows:\n  - {name: shop.seal, label: key-second}\n"})
	if err != nil {
		t.Fatal(err)
	}
	code := []byte("from shop import seal as close\nclose(order, 'citrusblend')\n")
	got := shownPlaces(engine.Project(nil).Review(t.Context(), "a.py", code))
	if !slices.Equal(got, []string{"hardcoded-signing-key 2:15"}) {
		t.Errorf("found %v", got)
	}
}

func TestAQuotedFilesKeysAreMasked(t *testing.T) {
	engine, err := Load(Options{})
	if err != nil {
		t.Fatal(err)
	}
	code := []byte("import jwt as tokens\ntokens.encode(claims, 'citrusblend')\n")
	if got := engine.Project(nil).Masker(t.Context(), "a.py", code).Snippet(2, 2); got != "tokens.encode(claims, '***********')" {
		t.Errorf("the snippet is %s", got)
	}
}

func TestKeysAreFoundBesideADecoratorOfUnknownValue(t *testing.T) {
	engine, err := Load(Options{})
	if err != nil {
		t.Fatal(err)
	}
	code := []byte("import jwt\ndef cli(): pass\n@cli.command()\ndef sign(claims):\n    return jwt.encode(claims, 'citrusblend')\n")
	result := engine.Project(nil).Review(t.Context(), "a.py", code)
	if got := shownPlaces(result); len(result.Gaps) > 0 || len(got) != 1 {
		t.Errorf("found %v with the gaps %v", got, result.Gaps)
	}
}
