package flow

// bypass is what still gets through a check that is visibly incomplete.
type bypass struct {
	// kinds are the sinks', and state what the check proved.
	kinds, state bits
	note         string
}

var bypasses = []bypass{
	{pathKind, barelyPrefixed, "The prefix check has no separator, so a sibling folder whose name starts the same passes it."},
	{pathKind, lacksDots, "The check for .. lets through an absolute path, which replaces any folder before it."},
	{redirectKind, singleSlash, `The check lets through /\host, which browsers read as //host.`},
	{redirectKind, hostless, "The check for a host lets through ////host, where the parser finds none and browsers do."},
	{urlKind, notLoopback, "The check lets through the addresses of private networks."},
	{urlKind, notPrivate, "The check for private addresses lets through 127.0.0.1."},
	{commandKind, lacksShellOperators, "The filter lets through a line break, which starts a new command."},
	{statementKinds | headerKind | logKind, replacedOnce, "Only the first occurrence is replaced."},
}

// bypassOf says how data still reaches a kind of sink after the check that it passed, or is "" if it passed none.
func bypassOf(m mark, kind bits) string {
	for _, why := range []misfit{m.inPage, m.inStatement} {
		if kind&why.kinds() != 0 {
			return why.note()
		}
	}
	for _, b := range bypasses {
		if kind&b.kinds != 0 && m.safeFor()&b.state != 0 {
			return b.note
		}
	}
	return ""
}

// hasOtherPartUsed reports whether code has handed on a part of a URL besides its host, as one does to check its path.
func (d *datum) hasOtherPartUsed() bool {
	for part := d.parts; part != nil; part = part.sibling {
		if part.vouches == 0 && part.parts != nil && !part.hasHostPart() {
			return true
		}
	}
	return false
}
