// Command lookover reviews code, from the command line and as an MCP server.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"lookover/cmd/internal/cli"
)

func main() {
	paceCollector(len(os.Args) > 1 && (os.Args[1] == "review" || os.Args[1] == "hook"))
	spareProcessor()

	// A closed stdout becomes a write error, so that scanners are still ended
	// and their temporary folders removed. Unlike Ignore, Notify is not inherited.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
