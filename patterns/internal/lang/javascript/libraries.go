package javascript

import (
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

var libraries = frontend.Libraries{
	Of: func(written string) string {
		first, rest, _ := strings.Cut(written, "/")
		// Paths, aliases and specifiers that carry their own source.
		if first == "" || first == "@" || strings.ContainsAny(first[:1], ".~#$") || strings.ContainsAny(written, ":!") || words.OneOf(first, nodeModules) {
			return ""
		}
		if first[0] == '@' {
			name, _, _ := strings.Cut(rest, "/")
			return first + "/" + name
		}
		return first
	},
	PartOf: map[string]string{"express": "@nestjs/platform-express", "fastify": "@nestjs/platform-fastify", "vue": "nuxt", "vue-router": "nuxt", "h3": "nuxt"},
	Is: func(declared, module string) bool {
		rest, isBelow := strings.CutPrefix(module, declared)
		return isBelow && (rest != "" && rest[0] == '/' || rest == "" && !words.OneOf(module, nodeModules))
	},
	AliasFiles: "[jt]sconfig*.json",
	Provides: func(declared, needed string) bool {
		return declared == needed || declared == "@types/"+strings.ReplaceAll(strings.TrimPrefix(needed, "@"), "/", "__")
	},
}

// nodeModules come with Node.js, or with the host or framework that runs the code.
const nodeModules = `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain
	events fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
	string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib bun vscode server-only client-only`
