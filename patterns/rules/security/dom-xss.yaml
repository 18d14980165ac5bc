id: dom-xss
title: Untrusted text written to the DOM as HTML
severity: high
cwe: [79]
languages: [javascript]
flow: {kind: dom, from: {remote: high, generated: medium, stored: medium, spliced-parameter: low, parameter: low}}
check: server-fragment
message: "{source} is parsed as HTML or script by {sink}."
lesson:
  why: >-
    innerHTML and its relatives parse their input, so text such as
    <img src=x onerror=...> runs as your page's own script. The address bar, a
    message from another window and a server's reply can all carry it.
  fix:
    - Set textContent, or let your framework render the value as text.
    - If the value must hold markup, pass it through DOMPurify first.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/DOM_based_XSS_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/79.html
examples:
  - language: javascript
    setup: |
      import DOMPurify from "dompurify";
    bad: |
      const query = new URLSearchParams(location.search).get("q");
      document.querySelector("h1").innerHTML = "Results for " + query; // want
    good: |
      const query = new URLSearchParams(location.search).get("q");
      document.querySelector("h1").textContent = "Results for " + query;
    quiet:
      - |
        document.querySelector("h1").innerHTML = DOMPurify.sanitize(location.hash);
      - |
        document.querySelector("h1").innerHTML = "<em>No results</em>";
