id: team-env-outside-config
title: Environment read outside the config module
severity: low
message: "`{NAME}` is read from the environment here. Import it from src/config."
files: ["!src/config/**", "!*.config.{js,ts}"]
pattern:
  - {language: javascript, code: process.env.$NAME}
examples:
  - language: typescript
    bad: "const url = process.env.API_URL; // want"
    good: "const url = config.apiUrl;"
