package deploy

import (
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// use is a literal and the words of the name that it is given to: a variable,
// a key, a keyword or the called function.
type use struct {
	literal *ir.Lit
	said    words.Text
}

const (
	// fallbacks are the words of calls and names whose literal is only a default for a setting.
	fallbacks = "env getenv environ default defaults prefault fallback or flag flags option argument config conf settings viper getattr"
	// mentions are those of calls and names that talk about an address rather than use it.
	mentions = `print println printf fprintf fprintln log slog logger console error errorf exception example placeholder help description
		len equals startswith starts prefix contains includes replace allowed origins blocked namespace xmlns`
	// madeUp are those of names that hold data for a demonstration.
	madeUp = "preview sample mock fake dummy demo seed fixture fixtures"
)

// fixedValues applies a test to each literal that nothing outside the code can replace.
func fixedValues(f *check.File, test func(use) string) []check.Match {
	var matches []check.Match
	var visit func(n ir.Node) bool
	give := func(name string, value ir.Expr) {
		said := words.Of(name)
		if said.Has("default defaults fallback " + mentions + " " + madeUp) {
			ir.Walk(value, functionsOnly(visit))
			return
		}
		literal := leadingLiteral(value)
		if literal == nil {
			ir.Walk(value, visit)
		} else if message := test(use{literal, said}); message != "" {
			m := check.At(literal.Span, "", message).Doubted(facts.Tolerable, isListedLink(f.Code, literal))
			matches = append(matches, m.Doubted(facts.BySetting, isLocal(literal.Text) && loadsSettings(f)))
		}
	}
	overridden := overriddenNames(f.Code)
	visit = func(n ir.Node) bool {
		if branch, ok := n.(*ir.If); ok && testsForDevelopment(f.Code.Source(branch.Cond)) {
			return false
		}
		if branch, ok := n.(*ir.If); ok && testsForUnset(branch.Cond) {
			ir.WalkAll(branch.Else, visit)
			return false
		}
		return giveChildren(f, n, overridden, give, visit)
	}
	f.Code.Walk(visit)
	return matches
}

// isLocal reports a port or an address on the same machine, as a setting's default is.
func isLocal(text string) bool {
	parts := address().FindStringSubmatch(text)
	_, err := strconv.Atoi(text)
	return err == nil || parts != nil && (parts[2] == "" || words.OneOf(parts[2], "localhost 127.0.0.1 0.0.0.0"))
}

// loadsSettings reports a file of settings that fills them from a document, which replaces the values that it starts with.
func loadsSettings(f *check.File) bool {
	return words.Of(f.Path[:len(f.Path)-len(path.Ext(f.Path))]).Has("config configuration settings options") &&
		slices.ContainsFunc(outline.All[*ir.Call](f.Code), func(call *ir.Call) bool {
			return words.Of(ir.Dotted(call.Fn)).Has("unmarshal decoder yaml toml json_parse json_load* viper envconfig env_parse")
		})
}

// isListedLink reports one of several links in a list, such as allowed origins or mirrors, none of which the program depends on.
func isListedLink(file *ir.File, literal *ir.Lit) bool {
	scheme, _, isLink := strings.Cut(literal.Text, "://")
	parts := address().FindStringSubmatch(literal.Text)
	if !isLink || words.OneOf(scheme, serviceSchemes) || parts == nil || isPrivate(parts[2]) && !isLocal(literal.Text) {
		return false
	}
	return ir.Derived(file, listedLiterals)[literal]
}

// listed holds the literals that stand in a list beside other items.
type listed map[*ir.Lit]bool

func listedLiterals(file *ir.File) listed {
	found := listed{}
	for _, list := range outline.All[*ir.Record](file) {
		for _, item := range list.Items {
			if literal, ok := item.Value.(*ir.Lit); ok && item.Key == nil && len(list.Items) > 1 {
				found[literal] = true
			}
		}
	}
	return found
}

// testsForDevelopment recognises a branch on the kind of environment, whose addresses are for a developer's machine.
func testsForDevelopment(condition string) bool {
	return words.Of(condition).Has("dev development debug production prod test testing")
}

// testsForUnset recognises a branch for want of a setting, whose addresses are that setting's defaults.
func testsForUnset(condition ir.Expr) bool {
	op, ok := condition.(*ir.Op)
	if !ok || len(op.Args) == 0 || !words.Of(ir.Dotted(op.Args[0])).Has("env getenv environ config settings") {
		return false
	}
	text, isText := ir.StringOf(op.Args[len(op.Args)-1])
	return op.Op == ir.Not || op.Op == ir.Equal && (isText && text == "" || ir.IsNull(op.Args[1]))
}

// isNotForProduction reports settings that say so themselves, as in {production: false}.
func isNotForProduction(settings *ir.Record) bool {
	return slices.ContainsFunc(settings.Items, func(item ir.Item) bool {
		key, _ := ir.StringOf(item.Key)
		value, isLiteral := item.Value.(*ir.Lit)
		return key == "production" && isLiteral && value.Text == "false"
	})
}

// giveChildren hands each value below a node to give, with its name. It reports whether the walk must descend itself.
func giveChildren(f *check.File, n ir.Node, overridden map[string]bool, give func(string, ir.Expr), visit func(ir.Node) bool) bool {
	switch n := n.(type) {
	case *ir.Assign:
		if overridden[ir.Dotted(n.Target)] && leadingLiteral(n.Value) != nil {
			return false
		}
		give(ir.LastName(n.Target), n.Value)
	case *ir.Call:
		if isExcused(n) {
			ir.Walk(n, functionsOnly(visit))
			return false
		}
		ir.Walk(n.Fn, visit)
		for i, arg := range n.Args {
			if arg.Name == "" && (i == 0 || ir.LastName(n.Fn) == "InetSocketAddress") {
				arg.Name = ir.LastName(n.Fn)
			}
			give(arg.Name, arg.Value)
		}
	case *ir.Record:
		if isPresets(n) || isNotForProduction(n) {
			return false
		}
		for _, item := range n.Items {
			key, _ := ir.StringOf(item.Key)
			if isHeader := strings.HasPrefix(strings.ToLower(key), "x-"); !isHeader && !isSettingsEntry(key, item.Value) {
				give(key, item.Value)
			}
		}
	case *ir.Class:
		isSettings := isSettingsClass(f, n)
		for _, field := range n.Fields {
			// The fields of a settings class, and those that are injected, are filled from outside.
			if !isSettings && len(field.Annotations) == 0 && !overridden[field.Name] {
				give(field.Name, field.Value)
			}
		}
		ir.WalkAll(n.Methods, visit)
	case *ir.Func:
		if !words.Of(n.Name).Has("default defaults test " + madeUp) {
			ir.WalkAll(n.Body, visit) // a parameter's default can be replaced
		}
	default:
		return true
	}
	return false
}

// isPresets reports a table of several providers' public hosts, from which a user picks one.
func isPresets(table *ir.Record) bool {
	const leastProviders = 3
	domains := map[string]bool{}
	for _, row := range table.Items {
		fields, ok := row.Value.(*ir.Record)
		if !ok {
			return false
		}
		for _, field := range fields.Items {
			key, _ := ir.StringOf(field.Key)
			host, _ := ir.StringOf(field.Value)
			if labels := strings.Split(host, "."); words.Of(key).EndsIn("host hostname") && len(labels) > 1 && !isPrivate(host) {
				domains[labels[len(labels)-2]] = true
			}
		}
	}
	return len(domains) >= leastProviders
}

// isSettingsEntry reports an entry that describes a variable of the environment, whose literals are its defaults.
func isSettingsEntry(key string, value ir.Expr) bool {
	made, isCall := value.(*ir.Call)
	return isCall && made.New && strings.Contains(key, "_") && key == strings.ToUpper(key)
}

// isSettingsClass also follows the bases that the file declares above it.
func isSettingsClass(f *check.File, class *ir.Class) bool {
	for range maxAncestors {
		if outline.Annotated(slices.Concat(class.Bases, class.Annotations), f.Conventions().SettingsClasses...) {
			return true
		}
		if len(class.Bases) == 0 || len(outline.ClassesNamed(f.Code, ir.LastName(class.Bases[0]))) == 0 {
			break
		}
		class = outline.ClassesNamed(f.Code, ir.LastName(class.Bases[0]))[0]
	}
	return false
}

const maxAncestors = 8

func functionsOnly(visit func(ir.Node) bool) func(ir.Node) bool {
	return func(n ir.Node) bool {
		if fn, ok := n.(*ir.Func); ok {
			return visit(fn)
		}
		return true
	}
}

func isExcused(call *ir.Call) bool {
	if member, ok := call.Fn.(*ir.Member); ok && words.OneOf(member.Name, "get pop getProperty") && len(call.Args) == 2 {
		if key, isText := ir.StringOf(call.Args[0].Value); isText && !strings.Contains(key, "/") {
			return true // a look-up with a default
		}
	}
	if isGiven(call, "debug", "true") && isGiven(call, "host", "127.0.0.1") {
		return true // a debugging server that only its own machine can reach
	}
	said := words.Split(ir.Dotted(call.Fn))
	if call.New {
		return words.Of(ir.Dotted(call.Fn)).Has("error exception") || words.Of(ir.Dotted(call.Fn)).EndsIn("flag option")
	}
	if len(call.Args) == 2 && readsAddress(call.Args[0].Value) {
		return true // a setting and its default
	}
	return slices.ContainsFunc(said, func(word string) bool { return word != "log" && words.OneOf(word, fallbacks+" "+mentions) }) ||
		len(said) > 1 && said[0] == "log" && !words.OneOf(said[1], "fatal fatalln panic")
}

// readsAddress reports a read of a variable of the environment that is named for an address.
func readsAddress(e ir.Expr) bool {
	said := ir.Dotted(e)
	for _, key := range outline.Within[*ir.Lit](e) {
		said += " " + key.Text
	}
	return words.Of(said).Has("env environ getenv") && words.Of(said).EndsIn("url uri host hostname addr address port endpoint")
}

func isGiven(call *ir.Call, name, text string) bool {
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		literal, ok := arg.Value.(*ir.Lit)
		return ok && arg.Name == name && literal.Text == text
	})
}

// leadingLiteral returns a literal, or the one that opens built text.
func leadingLiteral(e ir.Expr) *ir.Lit {
	switch e := e.(type) {
	case *ir.Lit:
		return e
	case *ir.Text:
		if len(e.Parts) > 0 {
			literal, _ := e.Parts[0].(*ir.Lit)
			return literal
		}
	case *ir.Op:
		if e.Op == ir.Add {
			return leadingLiteral(e.Args[0])
		}
	}
	return nil
}

// overriddenNames are the variables whose literal is only a default: those that
// are also set from elsewhere, and those that stand as another value's fallback or among defaults.
func overriddenNames(file *ir.File) map[string]bool {
	names := map[string]bool{}
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Assign:
			if n.Value != nil && leadingLiteral(n.Value) == nil {
				names[ir.Dotted(n.Target)], names[ir.LastName(n.Target)] = true, true
			}
		case *ir.Func:
			if words.Of(n.Name).Has("default defaults") {
				for _, name := range outline.Within[*ir.Name](n) {
					names[name.ID] = true
				}
			}
		case *ir.Class:
			for _, field := range n.Fields {
				if len(field.Annotations) > 0 && field.Value != nil {
					names[ir.Dotted(field.Value)] = true // what a field holds until it is filled from outside
				}
			}
		case *ir.If:
			for _, member := range outline.Within[ir.Expr](n.Cond) {
				names[ir.Dotted(member)] = true
			}
		case *ir.Op:
			if n.Op == ir.Or || n.Op == ir.Coalesce {
				names[ir.Dotted(n.Args[len(n.Args)-1])] = true
			}
		}
		return true
	})
	return names
}

var address = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([a-z][a-z0-9+:]*)://(?:[^/@\s]*@)?)?([a-zA-Z0-9][\w.-]*)?(?::(\d{2,5}))?([/?]\S*)?$`)
})

// serviceSchemes are those of backing services, whose place always differs between deployments.
const serviceSchemes = "postgres postgresql mysql mariadb mssql jdbc mongodb redis rediss amqp amqps nats kafka memcached smtp ldap ldaps"

func fixedHost(u use) string {
	parts := address().FindStringSubmatch(u.literal.Text)
	if u.literal.Kind != ir.String || parts == nil {
		return ""
	}
	scheme, _, _ := strings.Cut(strings.ReplaceAll(parts[1], "+", ":"), ":")
	host, port, rest := parts[2], parts[3], parts[4]
	named := scheme == "" && rest == "" && u.said.EndsIn("host hostname")
	switch {
	case host == "" || host == "0.0.0.0" || host == "169.254.169.254" || strings.HasPrefix(host, "metadata.") || host == "mem":
		return "" // every address of the machine, or one that is the same everywhere
	case host == "localhost" && port == "" && strings.HasPrefix(scheme, "http"):
		return "" // a base against which to parse a relative address, or the name of a Unix socket's other end
	case host == "127.0.0.1" && scheme == "" && port == "" && u.said.EndsIn("ip"):
		return "" // a record's placeholder
	case named && (strings.HasPrefix(host, "www.") || words.Of(host).EndsIn("host hostname") && host != "localhost"):
		return "" // a public site, or the key of a message
	case named && u.said.Has("api") && !isPrivate(host):
		return "" // a public API, which is the same for every deployment
	case words.OneOf(scheme, serviceSchemes),
		named && (strings.Contains(host, ".") || host == "localhost"),
		isPrivate(host) && (scheme != "" || port != "" || u.said.EndsIn("connect dial ip addr address server")),
		port != "" && (scheme != "" || u.said.EndsIn("addr address endpoint server servers broker")):
		return fmt.Sprintf("The host %s is fixed in the code.", host)
	}
	return ""
}

// isPrivate reports a host that belongs to one deployment, as a public API's does not.
func isPrivate(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil || host == "localhost" {
		return true
	}
	labels := strings.Split(host, ".")
	if len(labels) < 2 {
		return false
	}
	return words.OneOf(labels[len(labels)-1], "internal local lan corp svc") ||
		words.Of(strings.Join(labels[:len(labels)-2], ".")).Has("prod production staging stage uat internal")
}

func fixedPort(u use) string {
	text, binds := u.literal.Text, u.said.EndsIn("listen listen_any_ip listen_localhost serve socket address")
	isPort := u.said.EndsIn("port")
	if u.literal.Kind == ir.String && !isPort {
		digits, isAddress := strings.CutPrefix(strings.TrimPrefix(text, "0.0.0.0"), ":")
		if !isAddress {
			return ""
		}
		text, binds = digits, true
	}
	port, err := strconv.Atoi(text)
	// Ports below 1024 belong to their protocols rather than to a deployment.
	if err != nil || port < 1024 || port >= 65535 || !binds && !isPort || u.said.Has("max min") {
		return ""
	}
	return fmt.Sprintf("The port %d is fixed in the code.", port)
}
