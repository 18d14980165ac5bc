package patterns_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns"
)

const shopOpening = `from flask import Flask, abort
from flask_login import current_user, login_required
from models import Note, db
app = Flask(__name__)

@app.delete("/notes/<id>")
@login_required
def drop(id):
    db.session.delete(Note.query.get(id))OWNED
    return ""

@app.get("/payments/<payment_id>/rate")
def rate(payment_id):OPEN
    return db.session.execute("select rate from payments where id = ?", [payment_id]).fetchone()NAMED

# Public: the checkout page asks before anyone signs in.
@app.get("/payments/export")
def export():
    return db.session.execute("select rate from payments").fetchall()
`

const shopModels = `from flask_sqlalchemy import SQLAlchemy
db = SQLAlchemy()
class Note(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    owner_id = db.Column(db.Integer)
`

func TestALargeApplicationsDesignOutweighsNames(t *testing.T) {
	engine, err := patterns.Load(patterns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const (
		ownership = "  # want missing-ownership-check"
		tied      = "    note = Note.query.get(id)\n    if note.owner_id != current_user.id:\n        abort(403)\n    return note.text\n"
		plain     = "    return current_user.name\n"
	)
	for name, app := range map[string]struct {
		others             int
		body               string
		owned, open, named string
	}{
		"small":                {3, tied, ownership, "  # want missing-authentication", ownership},
		"large":                {90, tied, ownership, "", ""},
		"large shared console": {90, plain, "", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			code := strings.NewReplacer("OWNED", app.owned, "OPEN", app.open, "NAMED", app.named).Replace(shopOpening)
			for i := range app.others {
				code += fmt.Sprintf("\n@app.get('/part%d/<id>')\n@login_required\ndef part%[1]d(id):\n%s", i, app.body)
			}
			archive := &txtar.Archive{Files: []txtar.File{{Name: "app.py", Data: []byte(code)}, {Name: "models.py", Data: []byte(shopModels)}}}
			compareMarks(t, archive, shownIn(t, engine, archive, map[string]bool{"missing-ownership-check": true, "missing-authentication": true}))
		})
	}
}

func TestAnApplicationThatIsAllConsoleNeedsNoRoles(t *testing.T) {
	engine, err := patterns.Load(patterns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const route = "\n@app.post('/%s/part%d')\n@login_required\ndef %[1]s%[2]d():%s\n    db.session.commit()\n"
	for users, want := range map[int]string{1: "", 3: "  # want missing-role-check"} {
		code := "from flask import Flask\nfrom flask_login import login_required\napp = Flask(__name__)\n"
		for i := range 25 {
			code += fmt.Sprintf(route, "admin", i, want)
		}
		for i := range users {
			code += fmt.Sprintf(route, "shop", i, "")
		}
		archive := &txtar.Archive{Files: []txtar.File{{Name: "app.py", Data: []byte(code)}}}
		compareMarks(t, archive, shownIn(t, engine, archive, map[string]bool{"missing-role-check": true}))
	}
}
