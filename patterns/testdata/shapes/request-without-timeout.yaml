id: our-request-without-timeout
title: A request without a time-out
severity: low
pattern: [{language: python, code: "requests.get(...)", not: "requests.get(..., timeout=$T)"}]
examples:
  - language: python
    setup: "import requests as http\nfrom requests import get as fetch"
    bad: "http.get(url, headers=h)  # want"
    good: "http.get(url, timeout=5, headers=h)"
    fires: ["fetch(url)  # want"]
    quiet: ["settings.get(url)"]
