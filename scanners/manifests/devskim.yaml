name: devskim
program: devskim
install: https://github.com/microsoft/DevSkim
default: true
version_args: [--version]
# Without globs of our own, it passes over every bin/ folder and does not say so.
args: [analyze, -I, "{folder}", -f, sarif, -O, "{output}", --base-path, "{folder}", --ignore-globs, "**/.git/**"]
input: folder
files: ["**"]
batch: 1000
timeout: 2m
pass_env: [DOTNET_ROOT]
env:
  DOTNET_CLI_TELEMETRY_OPTOUT: "1"
# DevSkim gives no CWEs.
rules:
  DS126858: {cwe: [328, 327]}
  DS148264: {cwe: [338, 330]}
  DS154189: {cwe: [676]}
  DS181021: {cwe: [242]}
  DS185832: {cwe: [120]}
  DS189424: {cwe: [95, 94]}
