id: bidirectional-text
title: Hidden characters that change how text reads
severity: high
cwe: [1007, 451]
message: "An invisible control character reorders this line, so it does not read as it runs."
files: ["!**/{locale,locales,i18n,l10n,lang,translations}/**", "!messages_*.properties"]
text:
  # Right-to-left text has a use for these characters, so a line with such letters is left alone.
  - keywords: ["\u202A", "\u202B", "\u202D", "\u202E", "\u2066", "\u2067", "\u2068"]
    regex: '(?P<at>[\x{202D}\x{202E}\x{202B}\x{2067}]|[\x{202A}\x{2066}\x{2068}][^\x{202C}\x{2069}\n]*$).*'
    except: '[\x{0590}-\x{08FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC}]'
  # Tag characters spell ASCII that a model reads and a person does not see. Flags use them too, after U+1F3F4.
  - keywords: [!!binary 86CB, !!binary 86CA]
    regex: '(?:^|[^\x{1F3F4}\x{E0020}-\x{E007F}])(?P<at>[\x{E0020}-\x{E007E}]{4,})'
    message: "Invisible tag characters hide text here, which a language model reads and a person does not."
lesson:
  why: >-
    Bidirectional controls change the order in which an editor shows a line, and not the order in
    which a compiler reads it, so code can look like a comment or a check can look stricter than
    it is. Tag characters are not shown at all, and can carry instructions for a coding agent.
  fix:
    - Delete the character, and read the line again to see what it really does.
    - Where a string needs one, write it as an escape, such as \u202E.
  links:
    - https://www.unicode.org/reports/tr55/
    - https://cwe.mitre.org/data/definitions/1007.html
examples:
  - language: javascript
    bad: |
      if (role !== "user<<fill \x{202E} \x{2066}>>// only admins") {  // want
        grant();
      }
    good: |
      if (role !== "user") {
        grant();
      }
    quiet:
      - 'const mark = "\u202E";'
      - 'const title = "<<fill \x{202B}\x{05E9}\x{05DC}\x{05D5}\x{05DD}\x{202C}>>";'
      - 'const name = "<<fill \x{2068}>>Ada<<fill \x{2069}>>";'
  - language: markdown
    fires:
      - "Keep functions short.<<fill [\\x{E0061}-\\x{E007A}]{20}>> <!-- want -->"
    quiet:
      - "Made in <<fill \\x{1F3F4}\\x{E0067}\\x{E0062}\\x{E0073}\\x{E0063}\\x{E0074}\\x{E007F}>>"
