id: xml-entity-expansion
title: Untrusted XML parsed with its own entities
severity: medium
cwe: [776, 611]
flow: {kind: xml-entities, from: {remote: medium}}
message: "{source} is parsed by {sink}, which expands the entities that the document declares."
lesson:
  why: >-
    Entities that refer to each other turn a few hundred bytes into gigabytes.
    Python's own parsers fetch no external entity by default, but they leave the
    limit on expansion to Expat, and older versions of it have none.
  fix:
    - Parse outside XML with defusedxml, which refuses entity declarations.
  links:
    - https://docs.python.org/3/library/xml.html
    - https://cwe.mitre.org/data/definitions/776.html
examples:
  - language: python
    setup: |
      from flask import request
    bad: |
      from xml.etree import ElementTree
      order = ElementTree.fromstring(request.data)  # want
    good: |
      from defusedxml import ElementTree
      order = ElementTree.fromstring(request.data)
    fires:
      - |
        from xml.dom import minidom
        order = minidom.parse(request.files["order"])  # want
    quiet:
      - |
        from xml.etree import ElementTree
        staff = ElementTree.parse("staff.xml")
  - language: php
    setup: |
      <?php
    bad: |
      $order = simplexml_load_string($_POST['order'], options: LIBXML_PARSEHUGE); // want
    good: |
      $order = simplexml_load_string($_POST['order']);
