id: prototype-pollution
title: Untrusted key written into an object
severity: high
once: file
cwe: [1321, 915]
languages: [javascript]
flow: {kind: prototype, from: {remote: high}}
check: unguarded-keys
message: "{source} chooses the keys written by {sink}, and __proto__ among them changes every object."
lesson:
  why: >-
    The key __proto__ leads to the prototype that all plain objects share. A
    property written there, such as isAdmin, appears on every object in the
    process until it restarts.
  fix:
    - Keep data with outside keys in a Map, or in an object made by Object.create(null).
    - In a deep merge or a path setter, skip the keys __proto__, constructor and prototype.
    - Copy the fields that you expect instead of merging the request deeply.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Prototype_Pollution_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/1321.html
examples:
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const _ = require("lodash");
      const settings = {};
    bad: |
      app.post("/settings", (req, res) => {
        _.set(settings, req.body.path, req.body.value); // want
      });
    good: |
      const chosen = new Map();
      app.post("/settings", (req, res) => {
        chosen.set(req.body.path, req.body.value);
      });
    fires:
      - |
        exports.merge = function merge(target, source) {
          for (const key in source) {
            if (typeof source[key] === "object") merge(target[key], source[key]);
            else target[key] = source[key]; // want medium
          }
        };
      - |
        const assign = module.exports = (target, ...sources) => {
          for (const source of sources) for (const key of Object.keys(source)) {
            if (isObject(target[key])) assign(target[key], source[key]);
            else target[key] = source[key]; // want medium
          }
        };
      - |
        app.post("/settings", (req, res) => {
          settings[`${req.body.group}`][req.body.name] = true; // want
        });
      - |
        exports.fold = function fold(base, extra) {
          for (const name of Object.keys(extra)) {
            if (name === "__proto__") continue;
            if (isRecord(extra[name]) && base[name]) fold(base[name], extra[name]);
            else base[name] = extra[name]; // want medium
          }
        };
    quiet:
      - |
        exports.fold = function fold(base, extra) {
          for (const name of Object.keys(extra)) {
            if (name === "__proto__") continue;
            if (isRecord(extra[name]) && isRecord(base[name])) fold(base[name], extra[name]);
            else base[name] = extra[name];
          }
        };
      - |
        exports.fold = function fold(base, extra) {
          for (const name of Object.keys(extra)) {
            if (["__proto__", "constructor"].includes(name)) continue;
            if (isRecord(extra[name]) && base[name]) fold(base[name], extra[name]);
            else base[name] = extra[name];
          }
        };
      - |
        app.post("/settings", (req, res) => _.set(settings, "theme.colour", req.body.value));
