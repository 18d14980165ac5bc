package flow

import (
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
)

// spelledLabel is a label of "?.method", or of "?.owner.method".
type spelledLabel struct{ owner, label string }

// indexLabels lists the labels of the "?." names by their method.
func (l *Library) indexLabels() {
	l.spelledLabels = map[string][]spelledLabel{}
	add := func(owner string, method *node) {
		for _, label := range method.labels {
			l.spelledLabels[method.segment] = append(l.spelledLabels[method.segment], spelledLabel{owner, label})
		}
	}
	for _, n := range l.anything.children {
		add("", n)
		for _, method := range n.children {
			add(n.segment, method)
		}
	}
}

// SpelledLabels returns the labels that "?." rows give a call as it is written, so they hold in code that
// never runs. The owner in "?.jwt.sign" may be any part of the receiver's name, as in this.jwtService.sign.
func (l *Library) SpelledLabels(call *ir.Call) (labels []string) {
	method := ir.LastName(call.Fn)
	for _, s := range l.spelledLabels[method] {
		if s.owner == "" || holdsOwner(strings.TrimSuffix(ir.Dotted(call.Fn), method), s.owner) {
			labels = including(labels, s.label)
		}
	}
	return labels
}

// holdsOwner finds an owner that is written in lower case in any case, and another only as it is written.
func holdsOwner(receiver, owner string) bool {
	return strings.Contains(receiver, owner) || strings.Contains(strings.ToLower(receiver), owner)
}

// callLabels returns a lookup of a call's labels, by its qualified names and its spelling. It needs no table of facts.
func (it *interpreter) callLabels() func(*ir.Call) []string {
	named := sync.OnceValue(func() map[ir.Expr][]string {
		named := map[ir.Expr][]string{}
		for _, o := range it.observed {
			for i := 0; o.isCallee && i < len(o.v.read().names); i++ {
				for _, label := range o.v.names[i].labels {
					named[o.expr] = including(named[o.expr], label)
				}
			}
		}
		return named
	})
	return func(call *ir.Call) []string { return append(it.SpelledLabels(call), named()[call]...) }
}

// allLabels returns a name's labels and those of its aliases.
func (n *node) allLabels() []string {
	labels := slices.Clip(n.labels)
	for _, alias := range n.standsFor {
		labels = append(labels, alias.labels...)
	}
	return labels
}
