id: our-banned-import
title: A library that we have replaced
severity: low
pattern:
  - {language: python, code: import requests}
  - {language: python, code: from typing import List}
  - {language: javascript, code: 'import "moment"'}
  - {language: javascript, code: 'import { merge } from "lodash"'}
  - {language: go, code: 'import "io/ioutil"'}
  - {language: java, code: import java.util.Date;}
  - {language: java, code: import org.joda.*;}
examples:
  - language: python
    fires:
      - "import os, requests as http  # want"
      - "from requests.adapters import HTTPAdapter, Retry  # want"
      - "def f():\n    from typing import Any, List  # want"
    quiet: [import requests_mock, from typing import Any, "from . import requests", "# import requests"]
  - language: typescript
    fires:
      - 'import "moment/locale/de"; // want'
      - 'export { utc } from "moment"; // want'
      - 'const { utc } = await import("moment"); // want'
      - 'import { merge as combine } from "lodash"; // want'
    quiet: ['import "moment-timezone";', 'import "moment.js";', 'import { pick } from "lodash";']
  - language: go
    fires: ["package p\nimport (\n\t\"io\"\n\told \"io/ioutil\" // want\n)\nvar _, _ = old.ReadAll(io.Reader(nil))"]
    quiet: ["package p\nimport \"io\""]
  - language: java
    fires:
      - "import java.util.Date; // want\nclass A {\nDate made = new Date(); }"
      - "import org.joda.time.Instant; // want\nclass A {}"
      - "class A { Object made = new java.util.Date(); } // want"
    quiet: ["import java.util.List;\nimport java.sql.Date;\nclass A {}"]
