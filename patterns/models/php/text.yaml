library: PHP's functions for text, arrays and numbers
docs: [https://www.php.net/manual/en/ref.strings.php, https://www.php.net/manual/en/ref.array.php, https://www.php.net/manual/en/ref.pcre.php]
rows:
  - {name: "php.{sprintf,vsprintf}", does: format, passes: {from: "*"}}
  - {name: "php.{implode,join}", does: join, passes: {from: "*"}}
  - {name: php.explode, does: split, passes: {from: [1, 0]}}
  - {name: php.strval, does: concat, passes: {from: 0}}
  - {name: "php.{str_replace,str_ireplace}", does: replace, passes: {from: [2, 0, 1]}}
  - {name: php.strtr, where: [&table {arg: 1, shape: record}], does: replace, passes: {from: [0, 1]}}
  - {name: php.strtr, where: [{arg: 2}], does: translate, passes: {from: [0, 1, 2]}}
  - {name: php.strtr, where: [{not: true, any: [*table]}, {arg: 2, absent: true}], passes: {from: [0, 1.*, 1]}}
  - {name: php.preg_replace, where: [{arg: [3, limit], matches: '^[1-9]'}], does: replace-some, passes: {from: [2, 0, 1]}}
  - {name: php.preg_replace, does: replace, passes: {from: [2, 0, 1]}}
  - {name: php.preg_replace_callback, passes: {from: 2}, callback: {arg: 1, params: ["@2"], yields: true}}
  - {name: "php.preg_match{,_all}", does: search, passes: {from: [0, 1]}}
  - {name: php.preg_grep, where: [{arg: 2, absent: true}], does: grep, passes: {from: [0, 1]}}
  - {name: php.preg_split, passes: {from: 1, part: true}}
  - {name: "php.preg_{match,match_all,replace,replace_callback,split,grep}", sink: {kind: regex}}
  # PCRE makes most repeats possessive by itself, and limits the steps of a match.
  - {name: "php.preg_{match,match_all,split}", where: [{arg: 1, from: remote}, {backtracks: search}], sink: {kind: regex-subject, arg: 1, minor: true}}
  - {name: "php.preg_replace{,_callback}", where: [{arg: 2, from: remote}, {backtracks: search}], sink: {kind: regex-subject, arg: 2, minor: true}}
  - {name: php.preg_quote, passes: {from: 0}, cleans: regex}
  - {name: php.str_starts_with, does: starts-with, passes: {from: [0, 1]}}
  - {name: php.str_ends_with, does: ends-with, passes: {from: [0, 1]}}
  - {name: php.str_contains, does: contains, passes: {from: [0, 1]}}
  - {name: php.strpbrk, does: contains-any, passes: {from: [0, 1]}}
  - {name: php.hash_equals, does: equals, passes: {from: [0, 1]}}
  - {name: "php.{strlen,mb_strlen,count,sizeof}", does: length, passes: {from: 0}}
  - {name: "php.{trim,ltrim,rtrim}", does: trim, passes: {from: "0.."}}
  - name: "php.{strtolower,strtoupper,ucfirst,lcfirst,ucwords,mb_strtolower,mb_strtoupper,mb_convert_encoding,nl2br,wordwrap,str_pad,str_repeat,strrev,utf8_encode,utf8_decode,chunk_split}"
    passes: {from: 0}
  - {name: "php.{trim,ltrim}", where: [{arg: 1, matches: /}], cleans: relative}
  - {name: "php.{trim,ltrim}", where: [{arg: 1, matches: /}, {arg: 1, matches: '\\'}], cleans: unslashed}
  - {name: "php.{substr,mb_substr}", where: [{arg: 2, absent: true}], does: substring, passes: {from: [0, 1]}}
  - {name: "php.{substr,mb_substr}", where: [{arg: 2}], passes: {from: 0, part: true}}
  - {name: "php.{strstr,stristr,strrchr,strtok,str_split,mb_strimwidth,str_getcsv}", passes: {from: 0, part: true}}
  - {name: php.substr_replace, passes: {from: [0, 1]}}
  - {name: php.iconv, passes: {from: 2}}

  # Since PHP 8.1 these escape both quotes, unless flags say otherwise.
  - {name: &escape "php.{htmlspecialchars,htmlentities}", passes: {from: [0, string]}, cleans: html, escapes: "<"}
  - {name: *escape, where: [{arg: [1, flags], names: php.ENT_NOQUOTES, not: true}], cleans: html, escapes: '"'}
  - {name: *escape, where: [{any: [{arg: [1, flags], absent: true}, {arg: [1, flags], names: "php.ENT_{COMPAT,NOQUOTES,HTML5,HTML401,XHTML,XML1,SUBSTITUTE}", not: true}, {arg: [1, flags], names: php.ENT_QUOTES}]}], cleans: [sql, xpath], escapes: "'"}
  - {name: php.strip_tags, passes: {from: 0}}
  - {name: php.strip_tags, where: [{arg: 1, absent: true}], cleans: html, escapes: "<"}
  - {name: ["php.HTMLPurifier.purify", "Symfony.Component.HtmlSanitizer.HtmlSanitizer{,Interface}.sanitize"], passes: {from: 0}, cleans: html}
  - {name: php.addslashes, passes: {from: 0}, cleans: [sql, sql-string]}
  - {name: php.json_encode, passes: {from: 0}, cleans: [script-string, log, header, nosql, mass-assignment], escapes: /}
  - {name: php.json_encode, where: [{arg: [1, flags], names: php.JSON_HEX_TAG}], cleans: html}
  - {name: php.serialize, passes: {from: 0}, cleans: deserialise}
  - {name: php.base64_encode, passes: {from: 0}, cleans: [sql, nosql, ldap, xpath, command, code, template, html, header, log]}
  - name: "php.{json_decode,urldecode,rawurldecode,base64_decode,html_entity_decode,htmlspecialchars_decode,hex2bin,stripslashes,stripcslashes,gzdecode,gzinflate,gzuncompress,parse_str,mb_parse_str}"
    passes: {from: 0, decodes: true}
  - {name: php.parse_url, where: [{arg: 1, absent: true}], passes: {from: 0}}
  - {name: php.parse_url.host, passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: php.parse_url, where: [{arg: 1, names: php.PHP_URL_HOST}], passes: {from: 0, part: true, vouches: [url, redirect]}}
  - {name: php.parse_url, where: [{arg: 1}, {arg: 1, names: php.PHP_URL_HOST, not: true}], passes: {from: 0, part: true}}
  - {name: php.gethostbyname, passes: {from: 0, part: true, vouches: url}, cleans: resolved}

  - name:
      - "php.{abs,ceil,floor,round,intdiv,pow,sqrt,number_format,ord,dechex,hexdec,decbin,array_sum,range,ip2long,long2ip,strtotime,mktime,date_create,version_compare}"
      - "php.{md5,sha1,crc32,hash,hash_hmac,hash_pbkdf2,bin2hex,password_hash,crypt,soundex,metaphone}"
    cleans: all
  - {name: "php.{date,gmdate}", passes: {from: 0}}
  - {name: "php.{strpos,stripos,mb_strpos,mb_stripos}", where: [{arg: 2, absent: true}], does: index, passes: {from: [0, 1]}}
  - {name: "php.{strrpos,mb_strrpos}", does: last-index, passes: {from: [0, 1]}}
  - {name: "php.{strcmp,strcasecmp}", does: compare, passes: {from: [0, 1]}}
  - {name: php.substr_count, does: count, passes: {from: [0, 1]}}
  - {name: php.strrchr, where: [{arg: 1, is: [/, .]}], cleans: path}
  - {name: "php.{strpos,stripos,mb_strpos,mb_stripos,strncmp,password_verify,fnmatch,time,microtime,random_int,random_bytes,ini_get,ini_set,ob_start,ob_get_clean,sleep,usleep}", passes: {}}
  - {name: ["php.{rand,mt_rand,lcg_value,uniqid}", "Random.Engine.Mt19937.generate"], source: weak-random}
  - {name: php.str_shuffle, source: weak-random, passes: {from: 0}}
  - {name: "php.{min,max}", passes: {from: "*", part: true}}

  - {name: php.array_keys, does: keys, passes: {from: 0}}
  - {name: php.array_values, does: values, passes: {from: 0}}
  - {name: "php.{array_key_exists,key_exists}", does: contains, passes: {from: [1, 0]}}
  - {name: php.array_search, passes: {from: 1.%key}}
  - {name: php.array_search, where: [{arg: 1, from: remote, not: true}], guard: {cleans: all}}
  - {name: "php.{array_merge,array_replace,array_merge_recursive,array_replace_recursive}", does: collect, passes: {from: "*"}}
  - {name: "php.{array_unique,array_reverse,array_slice,array_chunk,iterator_to_array}", passes: {from: 0}}
  - {name: php.array_diff_key, does: collect, passes: {from: 0}}
  - {name: php.array_diff, does: difference, passes: {from: [0, 1]}}
  - {name: "php.{array_flip,array_combine,array_fill_keys}", passes: {from: "*"}}
  - {name: php.array_column, passes: {from: 0, part: true}}
  - {name: php.array_fill, passes: {from: 2}}
  - {name: php.array_intersect, where: [{arg: 1, from: remote, not: true}], passes: {from: 1}}
  - {name: php.array_intersect_key, where: [{arg: 1, from: remote, not: true}], does: values, passes: {from: 0}}
  - {name: php.array_push, does: append, passes: {from: "*"}}
  - {name: php.array_unshift, passes: {from: "1..", to: 0}}
  - {name: "php.{array_pop,reset,end,current,next}", does: element, passes: {from: 0, next: true}}
  - {name: php.array_shift, does: remove, passes: {from: 0}}
  - {name: php.unset, does: remove, passes: {from: [0, 1]}}
  - {name: php.array_map, callback: {arg: 0, params: ["@1.[]"], yields: true}}
  - {name: php.array_filter, where: [&keeps {arg: 1, shape: function}, {arg: [2, mode], absent: true}], callback: {arg: 1, params: ["@0.[]"], filters: true, keeps_keys: true, of: 0}}
  - {name: php.array_filter, where: [{any: [{not: true, any: [*keeps]}, {arg: [2, mode]}]}], does: collect, passes: {from: 0}, callback: {arg: 1, params: ["@0.[]"]}}
  - {name: php.array_filter, where: [{arg: 1, names: "php.{is_numeric,is_int,ctype_digit,ctype_alnum}"}], cleans: all}
  - {name: php.array_reduce, callback: {arg: 1, params: ["@2", "@0.[]"], yields: true}}
  - {name: "php.{array_walk,usort,uasort}", callback: {arg: 1, params: ["@0.[]", "@0.%key"]}, passes: {}}
  - {name: "php.{sort,rsort,ksort,asort,arsort,shuffle}", does: reorder, passes: {from: 0}, cleans: all}
