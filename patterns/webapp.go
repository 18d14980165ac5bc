package patterns

import "lookover/patterns/internal/manifest"

// webApps returns a way to find the web.xml of the module that holds a file, which is read when it is first asked for.
func (n *neighbours) webApps() func(path string) *manifest.WebApp {
	apps := map[string]*manifest.WebApp{}
	return func(path string) *manifest.WebApp {
		module := manifest.ModuleOf(path)
		app, isKnown := apps[module]
		if !isKnown {
			for _, folder := range []string{"src/main/webapp", "WebContent", "web", "war"} {
				if text, _ := n.Text(module + folder + "/WEB-INF/web.xml"); text != nil {
					app = manifest.ReadWebApp(text)
					break
				}
			}
			apps[module] = app
		}
		return app
	}
}
