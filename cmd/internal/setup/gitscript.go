package setup

import (
	"fmt"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
)

const (
	blockStart = "# lookover: start (\"lookover setup git --remove --apply\" takes this out)\n"
	blockEnd   = "# lookover: end\n"
	// asideSuffix is added to the name of a hook that our lines cannot be put into.
	asideSuffix = ".before-lookover"
	// ownHead and ownTail surround our lines in a script that is wholly ours.
	ownHead = "#!/bin/sh\n"
	ownTail = "if [ -x \"$0" + asideSuffix + "\" ]; then exec \"$0" + asideSuffix + "\" \"$@\"; fi\n"
)

// hookBlock returns our lines of a hook. A missing program must not stop every commit.
func hookBlock(program, arguments string) string {
	find := "lookover=" + shellWord(program) + "\n"
	if program != ourName {
		find += `[ -x "$lookover" ] || lookover=lookover` + "\n"
	}
	return blockStart + find + `if command -v "$lookover" >/dev/null 2>&1; then
	"$lookover" ` + arguments + ` || exit $?
else
	echo "lookover was not found, so this commit was not reviewed" >&2
fi
` + blockEnd
}

// A script is the file of one git hook.
type script struct {
	path string
	// content is nil if there is no such file.
	content []byte
	// block is our lines, or "", and head and tail are what stands around them.
	head, block, tail string
	executable        bool
}

func readScript(file string) (script, error) {
	s := script{path: file}
	var err error
	if s.content, err = readConfig(file); err != nil {
		return s, fmt.Errorf("read %s: %w", file, err)
	}
	if info, err := os.Stat(file); err == nil {
		s.executable = info.Mode()&0o100 != 0 || runtime.GOOS == "windows"
	}
	if head, rest, ok := strings.Cut(string(s.content), blockStart); ok {
		lines, tail, ok := strings.Cut(rest, blockEnd)
		if !ok {
			return s, fmt.Errorf("%s has the start of Lookover's lines but not their end; delete them by hand", file)
		}
		s.head, s.block, s.tail = head, blockStart+lines+blockEnd, tail
	}
	return s, nil
}

// install puts our lines first, where no "exit" or "exec" of the old hook can
// skip them. A shell script keeps its name, on which hook managers rely. Any
// other hook, and a link, which may be shared, is moved aside and run after us.
func (s script) install(plan *Plan, block string) error {
	mask := scriptMask(block)
	shebang, body, _ := strings.Cut(string(s.content), "\n")
	switch {
	case s.block != "":
		plan.add(Edit{Path: s.path, Old: s.content, New: []byte(s.head + block + s.tail), mask: mask})
	case s.executable && isShell(shebang) && !isLink(s.path):
		plan.add(Edit{Path: s.path, Old: s.content, New: []byte(shebang + "\n" + block + body), mask: mask})
	default:
		if _, err := os.Lstat(s.path); err == nil {
			if _, err := os.Lstat(s.path + asideSuffix); err == nil {
				return fmt.Errorf("%s is in the way of keeping %s; remove one of them", s.path+asideSuffix, s.path)
			}
			plan.add(Edit{Path: s.path + asideSuffix, From: s.path})
		}
		plan.add(Edit{Path: s.path, New: []byte(ownHead + block + ownTail), Mode: 0o755, mask: mask})
	}
	return nil
}

func (s script) remove(plan *Plan, block string) {
	mask := scriptMask(block)
	switch {
	case s.block == "":
	case s.head != ownHead || s.tail != ownTail:
		plan.add(Edit{Path: s.path, Old: s.content, New: []byte(s.head + s.tail), mask: mask})
	default:
		plan.add(Edit{Path: s.path, Old: s.content, mask: mask})
		if _, err := os.Lstat(s.path + asideSuffix); err == nil {
			plan.add(Edit{Path: s.path, From: s.path + asideSuffix})
		}
	}
}

func isShell(shebang string) bool {
	command, ok := strings.CutPrefix(shebang, "#!")
	return ok && !strings.HasSuffix(command, "\r") && slices.ContainsFunc(strings.Fields(command), func(word string) bool {
		return slices.Contains([]string{"sh", "bash", "dash", "zsh", "ksh"}, path.Base(word))
	})
}
