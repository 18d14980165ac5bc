id: wildcard-import
title: Wildcard import
severity: low
once: language
languages: [python, go, java]
files: ["!__init__.py"] # a package's way to re-export its modules
check: wildcard-import
lesson:
  why: A reader cannot tell where a name comes from, and a new name in the library can silently collide with one of yours.
  fix:
    - Import the module, or each name that you use.
  links: [https://google.github.io/styleguide/]
examples:
  - language: python
    bad: |
      from shop.prices import *  # want
    good: |
      from shop import prices
  - language: python
    path: shop/settings/production.py
    quiet:
      - "from .base import *\nDEBUG = False"
  - language: go
    setup: package shop
    bad: |
      import . "strings" // want
    good: |
      import "strings"
    quiet:
      - import _ "embed"
  - language: java
    bad: |
      import java.util.*; // want
    good: |
      import java.util.List;
