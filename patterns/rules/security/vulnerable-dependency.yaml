id: vulnerable-dependency
title: Dependency with a known vulnerability
severity: high
cwe: [1395]
check: vulnerable-dependency
message: A published advisory applies to this version of a package.
lesson:
  why: >-
    A library's flaw is your product's flaw, and a published one comes with directions for using it.
    Attackers scan for such versions within days.
  fix:
    - Raise the version in the manifest to the fixed one or later, and let the package manager rewrite the lock file.
    - For an indirect dependency, update the package that brings it in, or override its version.
    - If no version fixes it, replace the package. If the advisory cannot apply to your use, accept it with `lookover baseline`.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Vulnerable_Dependency_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/1395.html
examples:
  - language: json
    path: package.json
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "npm", "name": "tidy-merge"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "4.2.1"}]}]}]}'
      src/app.js: const merge = require("tidy-merge/deep");
    bad: |
      "dependencies": {"tidy-merge": "4.1.0"} // want high
    good: |
      "dependencies": {"tidy-merge": "4.2.1"}
    setup: "{"
    closing: "}"
    fires:
      - |
        "dependencies": {"tidy-merge": "^3.0.0"} // want high
      - |
        "dependencies": {"merge": "npm:tidy-merge@4.2.1-rc.1"} // want high
      - |
        "devDependencies": {"tidy-merge": "4.1.0"} // want medium
    quiet:
      - '"dependencies": {"tidy-merge": "^4.1.0"}'
      - '"dependencies": {"tidy-merge": "workspace:4.1.0"}'
      - '"peerDependencies": {"tidy-merge": "^3.0.0"}'
  - language: text
    path: requirements.txt
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "PyPI", "name": "tidy-merge"}, "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "4.2.1"}]}]}]}'
      tests/test_app.py: import tidy_merge
    bad: |
      tidy-merge==4.1.0  # want medium
    good: |
      tidy-merge==4.2.1
    fires:
      - "Tidy_Merge[fast] == 4.2.1rc1 ; python_version > '3'  # want medium"
    quiet:
      - tidy-merge==4.2.1.post1
      - "# tidy-merge==4.1.0"
  - language: go
    path: go.mod
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "Go", "name": "example.com/tidy"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.2.1"}]}], "ecosystem_specific": {"imports": [{"path": "example.com/tidy/merge"}]}}]}'
      main.go: import "example.com/tidy/split"
    bad: |
      require example.com/tidy v1.1.0 // want medium
    good: |
      require example.com/tidy v1.2.1
    quiet:
      - |
        require example.com/tidy v1.1.0
        replace example.com/tidy => ../tidy
  - language: xml
    path: pom.xml
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "Maven", "name": "org.tidy:tidy-merge"}, "versions": ["4.1"]}]}'
      src/main/java/App.java: import org.tidy.merge.Merger;
    setup: <project><dependencies>
    closing: </dependencies></project>
    bad: |
      <dependency>
        <groupId>org.tidy</groupId>
        <artifactId>tidy-merge</artifactId> <!-- want high -->
        <version>4.1.0</version>
      </dependency>
    good: |
      <dependency>
        <groupId>org.tidy</groupId>
        <artifactId>tidy-merge</artifactId>
        <version>4.2.1</version>
      </dependency>
    fires:
      - <dependency><groupId>org.tidy</groupId><artifactId>tidy-merge</artifactId><version>4.1</version><scope>test</scope></dependency> <!-- want medium -->
  - language: toml
    path: Cargo.toml
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "crates.io", "name": "tidy-merge"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "4.2.1"}]}]}]}'
    bad: |
      [dependencies]
      tidy-merge = "3.9" # want high
    good: |
      [dependencies]
      tidy-merge = "4.2.1"
    fires:
      - |
        [dev-dependencies]
        tidy-merge = "=4.1.0" # want low
    quiet:
      - |
        [dependencies]
        tidy-merge = "4.1.0"
  - language: ruby
    path: Gemfile
    files:
      advisories/a.json: '{"id": "X-1", "affected": [{"package": {"ecosystem": "RubyGems", "name": "tidy-merge"}, "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "4.2.1"}]}]}]}'
    bad: |
      gem "tidy-merge", "~> 4.1.0" # want high
    good: |
      gem "tidy-merge", "~> 4.2", ">= 4.2.1"
    quiet:
      - gem "tidy-merge", "~> 4.1"
      - 'gem "tidy-merge", "4.1.0", group: :test'
