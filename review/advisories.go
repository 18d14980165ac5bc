package review

import (
	"context"
	"errors"
	"time"

	"lookover/internal/advisory"
	"lookover/review/finding"
)

// staleDays is the age past which advisories are called stale. They are still used.
const staleDays = 14

// ImportAdvisories reads OSV archives, or folders of records, into Options.AdvisoryDir, which must exist.
// It replaces what is kept for the ecosystems that they are about, and describes those. After an error nothing has changed.
func (r *Reviewer) ImportAdvisories(ctx context.Context, paths []string, progress func(done, total int)) ([]finding.Advisories, error) {
	written, err := advisory.Import(ctx, r.options.AdvisoryDir, paths, progress)
	var imported []finding.Advisories
	for _, summary := range written {
		imported = append(imported, aged(summary))
	}
	return imported, err
}

// Advisories describes each ecosystem that is imported, and reads its whole index to see that it is sound.
func (r *Reviewer) Advisories() []finding.Advisories {
	database := advisory.Open(r.options.AdvisoryDir)
	defer database.Close()
	all := []finding.Advisories{}
	for _, ecosystem := range advisory.Ecosystems {
		if described := describeAdvisories(database, ecosystem); described != nil {
			if err := database.Verify(ecosystem); err != nil {
				described.Problem = err.Error()
			}
			all = append(all, *described)
		}
	}
	return all
}

// Ecosystems lists those whose advisories can be imported.
func Ecosystems() []string { return advisory.Ecosystems }

// describeAdvisories returns nil if none are imported.
func describeAdvisories(database *advisory.Database, ecosystem string) *finding.Advisories {
	switch summary, err := database.Describe(ecosystem); {
	case errors.Is(err, advisory.ErrAbsent):
		return nil
	case err != nil:
		return &finding.Advisories{Ecosystem: ecosystem, Problem: err.Error()}
	default:
		return new(aged(summary))
	}
}

func aged(s advisory.Summary) finding.Advisories {
	const secondsInDay = 24 * 60 * 60
	days := int(max(0, time.Now().Unix()-s.Newest.Unix()) / secondsInDay)
	return finding.Advisories{Ecosystem: s.Ecosystem, Records: s.Records, Newest: s.Newest, AgeDays: days, Stale: days > staleDays, Imported: s.Imported}
}
