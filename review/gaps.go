package review

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/git"
	"lookover/review/internal/project"
)

func (j *job) addGap(name, reason, detail string) {
	j.report.Gaps = append(j.report.Gaps, finding.Gap{Path: name, Reason: reason, Detail: detail})
}

// account puts each planned file in the report: as reviewed, skipped or a gap.
func (j *job) account() {
	report := &j.report
	var textOnly, encrypted []string
	for _, name := range j.files {
		f := j.now.files[name]
		report.Gaps = append(report.Gaps, f.gaps...)
		switch {
		case f.analysed():
			if report.FilesReviewed++; f.textOnly {
				textOnly = append(textOnly, name)
			}
		case j.now.isReadAsLock(name) && (f.unread == nil || errors.Is(f.unread, project.ErrTooLarge)):
			report.FilesReviewed++
			j.unskip(name)
		case errors.Is(f.unread, project.ErrEncrypted) && !j.isLeftOutByDesign(name, f):
			encrypted = append(encrypted, name)
		case !j.isLeftOutByDesign(name, f):
			report.Gaps = append(report.Gaps, unreadGap(name, f.unread))
		case j.derived[name]: // The plan has counted it, or its folder.
		case f.derived:
			j.skip(name, "secrets-only")
		default:
			j.skip(name, "binary")
		}
	}
	j.accountTextOnly(textOnly)
	if len(encrypted) > 0 {
		report.Gaps = append(report.Gaps, finding.Gap{Path: commonPath(encrypted), Reason: "encrypted", Detail: fmt.Sprintf(
			`git-crypt has encrypted %s; run "git-crypt unlock" and review by path, or exclude what is encrypted`, countFiles(encrypted))})
	}
}

// isLeftOutByDesign reports whether all was done that should be, for a file that was not analysed.
func (j *job) isLeftOutByDesign(name string, f *file) bool {
	switch {
	case j.named[name]:
		return false
	case errors.Is(f.unread, errLFSPointer):
		return isMediaName(name)
	case errors.Is(f.unread, project.ErrBinary):
		return f.derived || !patterns.NamesText(name)
	}
	return f.derived && (f.unread == nil || errors.Is(f.unread, project.ErrTooLarge))
}

// accountTextOnly counts the source files that only the text rules read. Application code among them
// is a gap: one for each file that was named or changed, and one for each language of the rest.
func (j *job) accountTextOnly(names []string) {
	walked := map[string][]string{}
	for _, name := range names {
		language := j.now.files[name].Language
		if j.report.TextOnly == nil {
			j.report.TextOnly = map[string]int{}
		}
		j.report.TextOnly[language]++
		s, err := j.scopeOf(name)
		switch {
		case !patterns.LacksAnalysis(name, language), err == nil && project.Chosen(s.Config.TextOnly, language):
		case j.isAskedFor(name):
			j.report.Gaps = append(j.report.Gaps, notAnalysedGap(language, name))
		default:
			walked[language] = append(walked[language], name)
		}
	}
	for language, names := range walked {
		j.report.Gaps = append(j.report.Gaps, notAnalysedGap(language, names...))
	}
}

func notAnalysedGap(language string, names ...string) finding.Gap {
	return finding.Gap{Path: commonPath(names), Reason: "not-analysed", Language: language, Files: len(names), Detail: fmt.Sprintf(
		`%s code is not analysed, so only the text rules ran on %s; "text_only: [%[1]s]" in %[3]s accepts that`,
		language, countFiles(names), project.ConfigFile)}
}

func (s *scope) checkTextOnly() error {
	for _, language := range s.Config.TextOnly {
		if known := patterns.Languages(); !slices.Contains(known, language.ID) {
			return s.ErrorAt(s.Config.Path, language.Line, project.Unknown("language", language.ID, known))
		}
	}
	return nil
}

// noteAbsent gives gaps for what git tracks in the walked folders and the disk lacks.
func (j *job) noteAbsent(tracked git.Tracked) error {
	filter := j.filter(j.disk, false)
	var failure error
	wanted := func(name string, folder bool) bool {
		if j.targetOf(name) == nil {
			return false
		}
		omission, err := filter.OmitsBelow(j.filterStart(name), name, folder)
		failure = cmp.Or(failure, err)
		return omission == project.Kept
	}
	absent := slices.DeleteFunc(tracked.Sparse, func(name string) bool {
		_, err := os.Lstat(j.path(name))
		return err == nil || isMediaName(name) || !wanted(name, false)
	})
	if len(absent) > 0 {
		j.addGap(commonPath(absent), "not-checked-out", fmt.Sprintf(
			`the sparse checkout lacks %s; widen it with "git sparse-checkout add", or name the folders to review`, countFiles(absent)))
	}
	for _, name := range tracked.Submodules {
		if entries, _ := j.disk.ReadDir(name); len(entries) == 0 && wanted(name, true) {
			j.addGap(name, "submodule", `the submodule is not checked out; run "git submodule update --init", or exclude it`)
		}
	}
	return failure
}

// hasStrictGap reports whether a gap lies in, or covers, a project whose config sets strict.
func (j *job) hasStrictGap() bool {
	return slices.ContainsFunc(j.loadedScopes(), func(s *scope) bool {
		return s.Config.Strict && slices.ContainsFunc(j.report.Gaps, func(gap finding.Gap) bool {
			_, inside := project.Under(s.dir, gap.Path)
			_, covers := project.Under(gap.Path, s.dir)
			return inside || covers
		})
	})
}

// commonPath returns the only name, or the deepest folder that holds them all.
func commonPath(names []string) string {
	common := names[0]
	for _, name := range names {
		for _, inside := project.Under(common, name); !inside; _, inside = project.Under(common, name) {
			common = path.Dir(common)
		}
	}
	return common
}

func countFiles(names []string) string {
	if len(names) == 1 {
		return "1 file"
	}
	return fmt.Sprintf("%d files", len(names))
}

// errLFSPointer is a kind of ErrBinary, as there is no text to review or to compare with.
var errLFSPointer = fmt.Errorf("%w but a Git LFS pointer", project.ErrBinary)

func isLFSPointer(text []byte) bool {
	const longestPointer = 1024
	return len(text) < longestPointer && bytes.HasPrefix(text, []byte("version https://git-lfs.github.com/spec/")) &&
		bytes.Contains(text, []byte("\noid "))
}

// isMediaName reports whether a file that is not at hand would have been skipped as binary.
func isMediaName(name string) bool {
	const endings = ".png .jpg .jpeg .gif .webp .avif .ico .bmp .tif .tiff .psd .pdf .mp3 .wav .ogg .flac .mp4 .mov .webm " +
		".ttf .otf .woff .woff2 .zip .gz .tgz .xz .7z .jar "
	ending := strings.ToLower(path.Ext(name))
	return ending != "" && strings.Contains(endings, ending+" ")
}

func unreadGap(name string, err error) finding.Gap {
	gap := finding.Gap{Path: name, Reason: "unreadable", Detail: project.Cause(err).Error()}
	_, isLink := errors.AsType[*project.BrokenLinkError](err)
	switch {
	case errors.Is(err, project.ErrOutside):
		gap.Reason = "outside-root"
	case isLink:
		gap.Reason = "broken-link"
	case errors.Is(err, project.ErrTooLarge):
		gap.Reason = "too-large"
		gap.Detail += ", so it was only searched for secrets; split it, or list it under exclude in " + project.ConfigFile
	case errors.Is(err, errLFSPointer):
		gap.Reason, gap.Detail = "lfs-pointer", `only its Git LFS pointer is here; run "git lfs pull" and review it by path, or exclude it`
	case errors.Is(err, project.ErrBinary):
		gap.Reason, gap.Detail = "binary", gap.Detail+" in UTF-8, or in UTF-16 with a byte order mark"
	case errors.Is(err, project.ErrNotRegular):
		gap.Reason = "not-a-file"
	case errors.Is(err, fs.ErrNotExist):
		gap.Reason, gap.Detail = "vanished", "it was removed during the review"
	}
	return gap
}
