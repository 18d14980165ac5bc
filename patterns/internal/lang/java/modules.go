package java

import (
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// exportedPackages lists what the platform's modules export, as far as models describe it.
var exportedPackages = map[string]string{
	"java.base": `java.io java.lang.reflect java.math java.net java.nio java.nio.channels java.nio.charset java.nio.file
		java.nio.file.attribute java.security java.security.cert java.security.spec java.text java.time java.util
		java.util.concurrent java.util.function java.util.jar java.util.regex java.util.stream java.util.zip
		javax.crypto javax.crypto.spec javax.net javax.net.ssl`,
	"java.desktop":   "java.beans",
	"java.logging":   "java.util.logging",
	"java.naming":    "javax.naming javax.naming.directory javax.naming.ldap",
	"java.net.http":  "java.net.http",
	"java.scripting": "javax.script",
	"java.sql":       "java.sql javax.sql java.util.logging " + xmlPackages,
	"java.xml":       xmlPackages,
	"jdk.httpserver": "com.sun.net.httpserver",
}

const xmlPackages = `javax.xml javax.xml.parsers javax.xml.stream javax.xml.transform javax.xml.transform.stream
	javax.xml.validation javax.xml.xpath org.w3c.dom org.xml.sax`

// openModule opens a module's packages. Any but the platform's is taken to export the package that it is named after.
func (l *lowerer) openModule(at ir.Span, module string) (opened []*ir.Import) {
	packages, known := exportedPackages[module]
	if module == "java.se" {
		for _, part := range slices.Sorted(maps.Keys(exportedPackages)) {
			if strings.HasPrefix(part, "java.") {
				packages += " " + exportedPackages[part]
			}
		}
	} else if !known {
		packages = module
	}
	for pkg := range strings.FieldsSeq(packages) {
		opened = append(opened, &ir.Import{Span: at, Module: pkg})
	}
	l.file.Open = append(l.file.Open, opened...)
	return opened
}
