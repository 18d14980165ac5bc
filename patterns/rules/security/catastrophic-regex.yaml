id: catastrophic-regex
title: Regex that can take exponential time
severity: medium
confidence: medium
cwe: [1333, 400]
call:
  - {language: python, to: ["{re,regex}.{compile,match,search,fullmatch,findall,finditer,sub,subn,split}", django.core.validators.RegexValidator], where: [&repeats {matches: '\)[*+{]'}]}
  - {language: javascript, to: global.RegExp, where: [*repeats]}
  - {language: csharp, to: System.Text.RegularExpressions.Regex, where: [*repeats, {arg: "*", names: ["System.TimeSpan.**", System.Text.RegularExpressions.RegexOptions.NonBacktracking], not: true}]}
  - {language: java, to: ["java.util.regex.Pattern.{compile,matches}", "?.{matches,replaceAll}"], where: [*repeats]}
  # PCRE gives up after a million steps, which a request can still make it take many times over.
  - {language: php, to: "php.preg_{match,match_all,replace,replace_callback,split,grep}", where: [*repeats, {arg: [1, 2], from: remote}]}
check: catastrophic-regex
once: file
message: "This regex repeats a group that can split the same text in many ways, so a short input can keep it busy for minutes."
lesson:
  why: >-
    When a repeated group holds a repeat of its own, a backtracking engine tries every
    way of dividing the text before it gives up. Each added character doubles the
    time, so one request can stall a worker.
  fix:
    - Rewrite the group so that each character can match in only one way, such as with a separator that must be there.
    - Limit the length of the input.
  links:
    - https://owasp.org/www-community/attacks/Regular_expression_Denial_of_Service_-_ReDoS
    - https://cwe.mitre.org/data/definitions/1333.html
examples:
  - language: python
    setup: |
      import re
    bad: |
      WORDS = re.compile(r"^(\w+\s?)*$")  # want
    good: |
      WORDS = re.compile(r"^\w+(\s\w+)*$")
    fires:
      - |
        re.fullmatch(r"(a+)+", text)  # want
    quiet:
      - |
        re.match(r"([^/]+/)+x", text)
      - |
        re.search(r"(\d+,?)+", text)
  - language: javascript
    bad: |
      const words = /^(\w+\s?)*$/; // want
    good: |
      const words = /^\w+(\s\w+)*$/;
    fires:
      - |
        const list = /^(?=.)(.*,)+end$/; // want
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var words = new Regex(@"^(\w+\s?)*$"); // want
    good: |
      var words = new Regex(@"^\w+(\s\w+)*$");
    quiet:
      - 'var words = new Regex(@"^(\w+\s?)*$", RegexOptions.NonBacktracking);'
  - language: java
    setup: |
      import java.util.regex.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      Pattern words = Pattern.compile("^(\\w+\\s?)*$"); // want
    good: |
      Pattern words = Pattern.compile("^\\w+(\\s\\w+)*$");
    quiet:
      - |
        Pattern words = Pattern.compile("^(\\w++\\s?)*$");
  - language: php
    setup: |
      <?php
    bad: |
      preg_match('/^(\w+\s?)+$/', $_GET['name']); // want
    good: |
      preg_match('/^\w[\w\s]*$/', $_GET['name']);
