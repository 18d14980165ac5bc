id: query-for-each-item
title: A query is run for each item
category: design
severity: low
message: This query runs once for each item.
pattern:
  - {language: php, code: "$DB->query(...)", inside: "foreach ($_ as $ITEM) { ... }"}
  - {language: php, code: "Cache::forget($_GET[$KEY])"}
examples:
  - language: php
    fires:
      - "<?php foreach ($ids as $id) { $pdo->query(one($id)); } // want"
      - "<?php function f() { Cache::forget($_GET['key']); } // want"
    quiet:
      - "<?php $pdo->query(all($ids)); Cache::forget($_POST['key']);"
