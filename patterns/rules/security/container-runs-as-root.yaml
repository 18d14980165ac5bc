id: container-runs-as-root
title: A container runs as root
severity: medium
confidence: medium
cwe: [250]
once: file
message: "The image's last USER is root, so a flaw in the application gives full control of the container."
languages: [dockerfile, yaml, terraform]
files: ["!**/.github/workflows/**"]
check: final-user
lesson:
  why: >-
    A process that runs as root can rewrite the container's programs and mounted files, and is
    one kernel flaw or careless mount away from being root on the host.
  fix:
    - Create a user in the image, and end the last stage with a USER that names it.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Docker_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/250.html
examples:
  - language: dockerfile
    bad: |
      FROM node:22-slim
      USER root  # want
      CMD ["node", "server.js"]
    good: |
      FROM node:22-slim
      USER node
      CMD ["node", "server.js"]
    fires:
      - "FROM python:3.13  # want low\nCMD [\"python\", \"app.py\"]"
      - "FROM shop\nUSER root  # want low\nENTRYPOINT [\"/start.sh\"]"
      - "FROM shop\nUSER root  # want medium"
    quiet:
      - "FROM node:22\nUSER root\nRUN apt-get update\nUSER node"
      - "FROM golang AS build\nUSER root\nFROM gcr.io/distroless/static:nonroot"
      - "FROM node:22\nUSER node\nCOPY <<END /notes\nUSER root\nEND"
  - language: yaml
    fires:
      - "services:\n  shop:\n    ports: [80]\n    user: \"0:0\"  # want medium"
      - "services:\n  shop:\n    user: \"0:0\"  # want low"
      - "services:\n  shop:\n    ports: [80]\n    volumes: [./data:/data]\n    user: root  # want low"
      - "kind: Pod\nspec:\n  containers: [{ports: [{containerPort: 80}]}]\n  securityContext: {runAsUser: 0}  # want medium"
      - "kind: Pod\nspec:\n  initContainers:\n    - securityContext: {runAsUser: 0}  # want low"
    quiet: ["database:\n  user: root", "services:\n  shop:\n    user: \"1000:0\""]
  - language: terraform
    fires: ['resource "kubernetes_pod" "shop" { spec = { security_context = { run_as_user = 0 } } }  # want']
    quiet: ['resource "kubernetes_pod" "shop" { spec = { security_context = { run_as_user = 1000 } } }']
