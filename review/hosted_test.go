package review_test

import (
	"encoding/json"
	"strings"
	"testing"

	"lookover/review"
)

func TestMigrationsAreJudgedTogether(t *testing.T) {
	const first, second = "supabase/migrations/1_notes.sql", "supabase/migrations/2_secure.sql"
	const creates, open = "create table notes (id int);\n", first + ":1 missing-row-security"
	f := newRepository(t, first, creates, second, "alter table notes enable row level security;\n")
	f.expect(everything)
	f.expect(pathsOf(first))
	f.expect(review.Request{Name: "supabase/migrations/3_new.sql", Content: []byte(creates)}, "supabase/migrations/3_new.sql:1 missing-row-security")
	f.stage(second, "select 1;\n")
	f.expect(staged, open)
	f.expect(pathsOf(first), open)
	f.git("rm", "-qf", second)
	f.expect(staged, open)
	f.commit()
	f.stage(second, "create index on notes (id);\n")
	f.expect(staged)
}

func TestABundledSecretsValueIsMasked(t *testing.T) {
	const value = "quince-harbour"
	f := newFixture(t,
		".env.production", "NEXT_PUBLIC_ADMIN_PASSWORD="+value+"\n",
		"app.js", "use(process.env.NEXT_PUBLIC_JWT_SECRET || '"+value+"');\n")
	report, err := json.Marshal(f.expect(everything, ".env.production:1 bundled-secret", "app.js:1 bundled-secret"))
	if f.must(err); strings.Contains(string(report), value) {
		t.Errorf("the report holds the secret: %s", report)
	}
}
