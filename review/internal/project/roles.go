package project

import "slices"

// Roles are the config's patterns for each role, in the file's order.
type Roles []RoleSetting

// RoleSetting gives the files that some patterns cover a role: production, test, development or generated.
type RoleSetting struct {
	Role  string
	Paths Globs
}

// The roles.
const (
	Production  = "production"
	Test        = "test"
	Development = "development"
	Generated   = "generated"
)

// Of returns the role of a file, or "" if the config gives it none. The last match wins.
func (roles Roles) Of(file string) string {
	for _, setting := range slices.Backward(roles) {
		if setting.Paths.Covers(file) {
			return setting.Role
		}
	}
	return ""
}

func (r *configReader) roles(f field) (roles Roles) {
	known := []string{Production, Test, Development, Generated}
	for _, role := range r.fields(f.value, `"roles"`) {
		if !slices.Contains(known, role.name) {
			r.fail(role.key, Unknown("role", role.key.Value, known))
		}
		roles = append(roles, RoleSetting{role.name, r.globs(role)})
	}
	return roles
}

// roles lists the patterns that newly take files out of production.
func (l *loosenings) roles(before, after Roles) {
	has := func(roles Roles, role string, g glob) bool {
		return slices.ContainsFunc(roles, func(s RoleSetting) bool { return s.Role == role && s.Paths.has(g) })
	}
	for _, setting := range after {
		for _, g := range setting.Paths {
			if setting.Role != Production && !g.negated && !has(before, setting.Role, g) {
				l.add(g.line, "gives %s the role %s", g.text, setting.Role)
			}
		}
	}
	for _, setting := range before {
		for _, g := range setting.Paths {
			if setting.Role == Production && !g.negated && !has(after, Production, g) {
				l.add(0, "drops the role production of %s", g.text)
			}
		}
	}
}
