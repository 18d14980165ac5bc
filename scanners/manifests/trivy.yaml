name: trivy
program: trivy
install: https://github.com/aquasecurity/trivy
version_args: [--version]
# With an empty cache, it uses the checks that it was built with.
args: [config, --skip-check-update, --skip-version-check, --disable-telemetry, --cache-dir, "{temp}/cache", --module-dir, "{temp}/modules",
  --misconfig-scanners, "cloudformation,dockerfile,helm,kubernetes,terraform", --timeout, 5m, --format, sarif, --output, "{output}", .]
input: tree
files: ["**/*.{tf,tofu,yaml,yml}", "**/{Dockerfile,Containerfile}{,.*}", "**/*.{Dockerfile,Containerfile}"]
context: ["**/*.tfvars", "**/templates/**/*.tpl"]
# It would take trivy.yaml for its settings, and download the modules that a file in JSON names.
exclude: [trivy.yaml, "**/*.{tf,tofu}.json"]
# It has no switch that keeps it from downloading modules.
local_modules_only: true
timeout: 5m
message_pattern: '(?m)^Message: (?P<message>.+)'
error_patterns:
  - '\] (?P<detail>Error parsing file)\t.*?file_path="(?P<path>[^"]+)"'
  - '\] (?P<detail>Failed to render Chart files)\t.*?file_path="(?P<path>[^"]+)"'
# trivy gives no CWEs, and calls every check's precision very high.
rules:
  "*": {confidence: medium}
  AWS-0092: {cwe: [732]}
  AWS-0107: {cwe: [284]}
  AWS-0180: {cwe: [668]}
  AZU-0007: {cwe: [732]}
  AZU-0047: {cwe: [284]}
  AZU-0050: {cwe: [284]}
  GCP-0027: {cwe: [284]}
  DS-0002: {cwe: [250]}
  KSV-0017: {cwe: [250]}
