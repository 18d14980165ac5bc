package suite

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

func mentionsAny(text []byte, said ...string) bool {
	return slices.ContainsFunc(said, func(word string) bool { return bytes.Contains(text, []byte(word)) })
}

func sleeps(f *check.File) []check.Match {
	if mentionsAny(f.Uncommented(), "useFakeTimers", "synctest", "mock.timers", "fakeAsync", `.sleep"`, `.sleep'`) {
		return nil // time is simulated, or sleep is patched
	}
	imports := outline.ImportsOf(f.Code)
	return callsTo(f, func(call *ir.Call, said []string) bool {
		if len(call.Args) == 0 || f.Code.Source(call.Args[len(call.Args)-1].Value) == "0" {
			return false // only a turn of the event loop
		}
		switch qualified := imports.Qualified(call.Fn); {
		case words.OneOf(qualified, "time.sleep asyncio.sleep time.Sleep Thread.sleep timers/promises.setTimeout"):
			return true
		case f.Language == "java":
			return strings.HasSuffix(qualified, ".sleep") && strings.Contains(qualified, "TimeUnit")
		case !isScript(f.Language):
			return false
		case qualified == "setTimeout":
			return len(call.Args) == 2 && words.OneOf(ir.Dotted(call.Args[0].Value), "resolve res r done")
		}
		return len(said) == 1 && words.OneOf(said[0], "sleep delay") && bytes.HasSuffix(f.Code.Text[:call.Start], []byte("await "))
	})
}

// clients are the calls that reach the address that they are given.
const clients = `requests.get requests.post requests.put requests.delete requests.patch requests.head requests.request
	httpx.get httpx.post httpx.put httpx.delete urllib.request.urlopen socket.create_connection
	fetch node-fetch got axios axios.get axios.post axios.put axios.delete http.get https.get http.request https.request
	net/http.Get net/http.Post net/http.Head net/http.PostForm net.Dial net.DialTimeout java.net.Socket`

func networkUse(f *check.File) []check.Match {
	if mentionsAny(f.Uncommented(), "import responses", "requests_mock", "respx", "httpx_mock", "httpretty", "vcr", "patch(", "monkeypatch",
		"nock", "msw", "fetchMock", "fetch-mock", ".mock(", "stubGlobal", "spyOn(", ".fetch =", "MockAdapter", "httpmock", "gock", "WireMock") {
		return nil
	}
	imports := outline.ImportsOf(f.Code)
	var matches []check.Match
	for _, call := range outline.All[*ir.Call](f.Code) {
		sends := words.OneOf(imports.Qualified(call.Fn), clients) || f.Language == "java" &&
			(words.OneOf(ir.LastName(call.Fn), "openConnection openStream") || strings.HasPrefix(ir.Dotted(call.Fn), "HttpRequest.newBuilder") && ir.LastName(call.Fn) == "build")
		if !sends {
			continue
		}
		if host := remoteHost(f.Code, call); host != "" {
			matches = append(matches, check.At(outline.FirstLine(f.Code, call.Span), "", fmt.Sprintf("A unit test connects to %s.", host)))
		}
	}
	return matches
}

type assignments map[string][]*ir.Assign

func assignsByTarget(file *ir.File) assignments {
	found := assignments{}
	for _, assign := range outline.All[*ir.Assign](file) {
		target := ir.Dotted(assign.Target)
		found[target] = append(found[target], assign)
	}
	return found
}

// remoteHost finds another machine's address in a call, or in a variable that it names.
// An address that is not written out, or is local, belongs to a server that the test started.
func remoteHost(file *ir.File, call *ir.Call) string {
	literals := outline.Within[*ir.Lit](call)
	for _, name := range outline.Within[*ir.Name](call) {
		// The assignment in force is taken to be the last one before the call.
		assigns := ir.Derived(file, assignsByTarget)[name.ID]
		after, _ := slices.BinarySearchFunc(assigns, call.Start, func(a *ir.Assign, start int32) int { return int(a.Start - start) })
		for _, assign := range slices.Backward(assigns[:after]) {
			if assign.End > call.Start {
				continue
			}
			if len(outline.Within[*ir.Func](assign)) == 0 {
				literals = append(literals, outline.Within[*ir.Lit](assign)...)
			}
			break
		}
	}
	for _, literal := range literals {
		text := literal.Text
		if !strings.Contains(text, "://") && words.OneOf(ir.LastName(call.Fn), "Dial DialTimeout create_connection Socket") {
			text = "//" + text
		}
		address, err := url.Parse(text)
		if err == nil && literal.Kind == ir.String && strings.Index(address.Hostname(), ".") > 0 && !words.OneOf(address.Hostname(), "127.0.0.1 0.0.0.0") {
			return address.Hostname()
		}
	}
	return ""
}
