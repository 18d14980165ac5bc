package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// obeysEscapes asks a console to act on escape sequences, which it otherwise prints, and reports whether it will.
func obeysEscapes(console *os.File) bool {
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
