id: undeclared-dependency
title: Dependency is not declared
severity: medium
once: message
languages: [python, javascript, go]
check: undeclared-dependency
lesson:
  why: The import works only where the package happens to be installed, perhaps as a dependency of another. A clean install, or that other package's next release, breaks it.
  fix:
    - Add the package to the manifest with your package manager, and commit the lock file.
  links: [https://12factor.net/dependencies]
examples:
  - language: python
    files: {requirements.txt: "Flask==3.0.0\nPyYAML==6.0.1\nPillow==10.0.0\n# requests is gone\n", prices.py: ""}
    bad: |
      # requirements.txt lists only Flask.
      import requests  # want
    good: |
      # requirements.txt lists Flask.
      import flask
    quiet:
      - "import os, yaml, prices\nfrom PIL import Image\nfrom . import cart\n"
      - "try:\n    import ujson\nexcept ImportError:\n    ujson = None\n"
  - language: javascript
    files: {package.json: '{"dependencies": {"express": "5.0.0", "@shop/ui": "1.0.0"}}'}
    bad: |
      // package.json lists only express.
      import dayjs from "dayjs"; // want
    good: |
      // package.json lists express.
      import express from "express";
    quiet:
      - import "node:test"; import "fs/promises"; import "@shop/ui/button"; import "@/cart"; import "./cart.js";
  - language: go
    files: {go.mod: "module example.com/shop\n\nrequire github.com/go-chi/chi/v5 v5.0.0\n"}
    setup: package shop
    bad: |
      // go.mod requires only chi.
      import "github.com/google/uuid" // want
    good: |
      // go.mod requires chi.
      import "github.com/go-chi/chi/v5/middleware"
    quiet:
      - import ("net/http"; "example.com/shop/cart")
  - language: javascript
    path: public/header.js
    files: {package.json: "{}", public/assets/feed.svg: ""}
    quiet: ['import icon from "@shop/assets/feed.svg"; import "server-only";']
  - language: python
    files: {requirements.txt: "fastapi==0.115.0\n"}
    fires:
      - "import werkzeug  # want"
    quiet:
      - "from starlette.requests import Request"
  - {language: python, path: scripts/translate.py, files: {requirements.txt: "flask==3.0.0\n"}, quiet: ["import tqdm"]}
  - {language: python, files: {requirements.txt: "django-activity-stream==2.0\n"}, quiet: ["import actstream"], fires: ["import actflow  # want"]}
  - language: typescript
    files: {package.json: "{}"}
    quiet: ['import type { AnyNode } from "domhandler";']
  - {language: python, files: {requirements.txt: "webdavclient3==3.14\n"}, quiet: ["import webdav3.client"]}
  - language: python
    files: {requirements.txt: "drf-flex-fields==1.0\n"}
    quiet: ["import rest_flex_fields", "def shell():\n    import traitlets\n"]
  - language: typescript
    files: {package.json: "{}", tsconfig.app.json: '{"compilerOptions": {"paths": {"@console/*": ["./console-src/*"]}}}'}
    quiet: ['import Layout from "@console/layouts/Basic.vue";']
    fires: ['import Layout from "@other/layouts/Basic.vue"; // want']
  - language: typescript
    files: {package.json: '{"dependencies": {"react": "19.0.0"}}'}
    quiet: ['import { Topic } from "generated-sources";', '  import type { Point } from "geojson";']
  - language: typescript
    path: setupEnzyme.ts
    files: {package.json: '{"dependencies": {"react": "19.0.0"}}'}
    quiet: ['import { configure } from "enzyme";']
