package feedback

import "lookover/review/finding"

// reportPage is a report whose lists may be cut to fit a reply.
type reportPage struct {
	finding.Report
	// Remaining counts the findings after this page, which start at NextOffset.
	Remaining  int `json:"remaining,omitempty"`
	NextOffset int `json:"next_offset,omitempty"`
	// Omitted counts what was cut from the other lists.
	Omitted omitted `json:"omitted,omitzero"`
}

type omitted struct {
	Gaps         int `json:"gaps,omitempty"`
	Fixed        int `json:"fixed,omitempty"`
	Suppressions int `json:"suppressions,omitempty"`
	Skipped      int `json:"skipped,omitempty"`
}

func agentJSON(report *finding.Report, offset int) (string, error) {
	reply := reportPage{Report: *report}
	reply.Findings = report.Findings[offset:]
	// No finding encodes to under a hundred bytes, so a longer list cannot fit.
	if len(reply.Findings) < MaxReply/100 {
		if whole, err := encodeJSON(reply, ""); err != nil || len(whole) < MaxReply {
			return string(whole), err
		}
	}

	const share = MaxReply / 8
	reply.Gaps = fitting(report.Gaps, share)
	reply.Omitted.Gaps = len(report.Gaps) - len(reply.Gaps)
	if change := report.Change; change != nil {
		reply.Change = &finding.Change{Fixed: fitting(change.Fixed, share), Suppressions: fitting(change.Suppressions, share)}
		reply.Change.Skipped = fitting(change.Skipped, share)
		reply.Omitted.Skipped = len(change.Skipped) - len(reply.Change.Skipped)
		reply.Omitted.Fixed = len(change.Fixed) - len(reply.Change.Fixed)
		reply.Omitted.Suppressions = len(change.Suppressions) - len(reply.Change.Suppressions)
	}
	reply.Scanners = nil
	for _, outcome := range report.Scanners {
		outcome.Detail = shorten(outcome.Detail, maxAgentLine/2)
		reply.Scanners = append(reply.Scanners, outcome)
	}
	rest := reply.Findings
	reply.Findings = nil
	frame, err := encodeJSON(reply, "")
	if err != nil {
		return "", err
	}
	reply.Findings = fitting(rest, MaxReply-len(frame)-maxAgentFooter)
	if len(reply.Findings) == 0 && len(rest) > 0 {
		reply.Findings = []finding.Finding{abridged(rest[0])}
	}
	if reply.Remaining = len(rest) - len(reply.Findings); reply.Remaining > 0 {
		reply.NextOffset = offset + len(reply.Findings)
	}
	encoded, err := encodeJSON(reply, "")
	return string(encoded), err
}

// fitting returns the longest start of a list that encodes to at most size bytes.
func fitting[T any](list []T, size int) []T {
	size -= len("[]\n")
	for i, element := range list {
		encoded, err := encodeJSON(element, "")
		if size -= len(encoded) + len(","); err != nil || size < 0 {
			return list[:i]
		}
	}
	return list
}

// abridged cuts down a finding that is too large for a page of its own.
func abridged(f finding.Finding) finding.Finding {
	f.Message, f.Snippet = shorten(f.Message, maxAgentLine), shorten(f.Snippet, maxAgentLine)
	f.Trace = fitting(f.Trace, maxAgentLesson)
	if f.Package != nil {
		f.Package = new(*f.Package)
		f.Package.Advisories = fitting(f.Package.Advisories, maxAgentLesson)
	}
	return f
}
