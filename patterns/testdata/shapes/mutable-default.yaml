id: our-mutable-default
title: A list as a default
severity: low
pattern: [{language: python, code: "def $F(..., $P=[], ...): ..."}]
examples: [{language: python, bad: "def add(item, to=[], log=None): to.append(item)  # want", good: "def add(item, to=None): pass"}]
