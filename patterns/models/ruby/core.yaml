library: Ruby's text, collections and blocks
docs: [https://docs.ruby-lang.org/en/3.4/String.html, https://docs.ruby-lang.org/en/3.4/Enumerable.html, https://docs.ruby-lang.org/en/3.4/Hash.html, https://docs.ruby-lang.org/en/3.4/Regexp.html]
rows:
  # A receiver's class is seldom known, so most of these go by the method's name. Active Support's are among them.
  - name:
      - "{Integer,Float,Rational,BigDecimal,Numeric,TrueClass,FalseClass,NilClass}"
      - "?.{to_i,to_f,to_d,to_r,abs,round,floor,ceil,hex,ord,bytesize,index,rindex,hash,class,object_id,to_date,to_time,to_datetime,in_time_zone,iso8601,to_fs,year,month,day,wday,hour,hexdigest,base64digest}"
      - "{Date,DateTime,Time,Time.zone}.{parse,strptime,iso8601}"
      - "Time{,.zone}.at"
    sure: true
    cleans: all
  - {name: "?.{length,size}", sure: true, does: length, passes: {from: this}}
  - {name: "?.count", sure: true, where: [{absent: true}], passes: {}}
  - {name: "?.strftime", sure: true, passes: {from: 0}}
  - {name: "?.{present?,respond_to?,frozen?,zero?,positive?,negative?,casecmp?,between?,persisted?,valid?}", sure: true, passes: {}}
  - {name: "?.empty?", sure: true, guard: {arg: this, cleans: all}, does: none, passes: {from: this}}
  - {name: "?.{dup,clone}", sure: true, does: copy, passes: {from: this}}
  - {name: "?.deep_dup", sure: true, does: deep-copy, passes: {from: this}}
  - {name: "?.{itself,presence,to_str,force_encoding}", sure: true, does: same, passes: {from: this}}
  - {name: "?.{to_sym,intern}", sure: true, does: text, passes: {from: this}, returns: Symbol}
  - {name: "?.to_s", sure: true, does: text, passes: {from: this}}
  - {name: String, does: text, passes: {from: 0}}
  - {name: "?.{strip,lstrip,rstrip,chomp,squish,strip_heredoc,downcase,upcase,capitalize,encode,scrub,unicode_normalize,b}", sure: true, passes: {from: this}}
  - {name: "?.{titleize,humanize,underscore,dasherize,camelize,classify,tableize,pluralize,singularize,demodulize}", sure: true, passes: {from: this}}
  - {name: "?.{delete_prefix,delete_suffix}", sure: true, does: trim, passes: {from: [this, 0]}}
  - {name: "?.{truncate,ljust,rjust,center,chop,partition,rpartition,lines,chars}", sure: true, passes: {from: this, part: true}}
  - {name: "?.captures", sure: true, does: groups, passes: {from: this}}
  - {name: "?.inspect", sure: true, passes: {from: this}, cleans: [log, code, nosql]}
  - {name: "?.parameterize", sure: true, passes: {from: this}, cleans: [sql, xpath, ldap, command, code, template, html, path, redirect, log, regex]}
  - {name: "{,Kernel.}{format,sprintf}", does: format, passes: {from: "*"}}
  - {name: "?.{<<,concat}", sure: true, does: write, passes: {from: [this, "0.."]}}
  - {name: "?.{prepend,insert,unshift,replace}", sure: true, passes: [{from: -1, to: this}, {from: [this, -1]}]}
  - {name: "?.gsub", sure: true, does: replace, passes: {from: [this, 0, 1]}}
  - {name: "?.sub", sure: true, does: replace-first, passes: {from: [this, 0, 1]}}
  - {name: "?.tr", sure: true, does: translate, passes: {from: [this, 0, 1]}}
  - {name: "?.delete", sure: true, where: [{arg: this, shape: request}, {matches: '^\^|^\W+$'}], does: translate, passes: {from: [this, 0]}}
  - {name: "?.scan", sure: true, does: find-all, passes: {from: [0, this]}}
  - {name: "?.grep", sure: true, where: [{arg: this, shape: request}], does: grep, passes: {from: [0, this]}}
  - {name: "?.gsub!", sure: true, does: replace, passes: {from: [this, 0, 1]}, in_place: true}
  - {name: "?.sub!", sure: true, does: replace-first, passes: {from: [this, 0, 1]}, in_place: true}
  - {name: "?.split", sure: true, does: split, passes: {from: [this, 0]}}
  - {name: "?.join", sure: true, does: join, passes: {from: [0, this]}}
  - {name: "?.{start_with?,starts_with?}", sure: true, does: starts-with, passes: {from: [this, 0]}}
  - {name: "?.{end_with?,ends_with?}", sure: true, does: ends-with, passes: {from: [this, 0]}}
  - {name: "?.{include?,member?,key?,has_key?,cover?}", sure: true, does: contains, passes: {from: [this, 0]}}
  - {name: "?.in?", sure: true, does: contains, passes: {from: [0, this]}}
  - {name: "?.presence_in", sure: true, passes: {from: 0}}

  # Either side of a match may be the regex.
  - {name: "?.{match,match?}", sure: true, where: [{arg: this, shape: constant}], does: search, passes: {from: [this, 0]}}
  - {name: "?.{match,match?}", sure: true, where: [{arg: this, shape: constant, not: true}], does: search, passes: {from: [0, this]}}
  - {name: "Regexp{,.compile}", sink: {kind: regex}, does: text, passes: {from: 0}}
  - {name: "Regexp.{escape,quote,union}", passes: {from: "*"}, cleans: regex}

  - {name: "{Array,Array.wrap,Set}", does: collect, passes: {from: 0}}
  - {name: "?.{to_a,to_set,uniq,compact,compact_blank,flatten}", sure: true, does: copy, passes: {from: this}}
  - {name: "?.{reverse,reverse!,sort,sort!,without,drop}", sure: true, does: reorder, passes: {from: this}}
  - {name: "?.difference", sure: true, does: difference, passes: {from: [this, 0]}}
  - {name: "?.intersection", sure: true, does: intersect, passes: {from: [this, 0]}}
  - {name: "?.{push,append,add}", sure: true, where: [{arg: this, shape: list}], does: append, passes: {from: [this, "0.."]}}
  - {name: "?.{first,last,min,max}", sure: true, where: [{absent: true}], does: element, passes: {from: this, part: true}}
  - {name: "?.{pop,sample}", sure: true, does: element, passes: {from: this, next: true}}
  - {name: "?.shift", sure: true, does: remove, passes: {from: this}}
  - {name: "?.fetch", sure: true, does: get, passes: {from: [this, 0, 1]}, callback: {arg: "&block", yields: true}}
  - {name: "?.dig", sure: true, does: get-nested, passes: {from: [this, "0.."]}}
  - {name: "?.{delete,delete_at}", sure: true, where: [{arg: this, shape: [list, record]}], does: remove, passes: {from: [this, 0]}}
  - {name: "?.keys", sure: true, does: keys, passes: {from: this}}
  - {name: "?.{values,values_at}", sure: true, does: values, passes: {from: this}}
  - {name: Enumerable.pairs, where: [{shape: list}], does: same, passes: {from: 0}}
  - {name: Enumerable.pairs, where: [{shape: list, not: true}], does: entries, passes: {from: 0}}
  # A hash is named as one, since a query binds its values and runs text.
  - name: "?.{to_h,to_hash,symbolize_keys,deep_symbolize_keys,stringify_keys,with_indifferent_access,except,transform_keys}"
    sure: true
    does: copy
    passes: {from: this}
    returns: Hash
  - {name: "?.slice", sure: true, where: [{matches: '^\D'}], does: same, passes: {from: this}, cleans: [mass-assignment, listed-keys], returns: Hash}
  - {name: "?.slice", sure: true, where: [{arg: spread, absent: true, not: true}, {arg: spread, from: remote, not: true}], passes: {from: this}, cleans: [mass-assignment, listed-keys], returns: Hash}
  - {name: "?.{merge,reverse_merge,deep_merge}", sure: true, where: [{arg: this, shape: record}], does: merged-copy, passes: {from: [this, "*"]}, returns: Hash}
  - {name: "?.{merge,reverse_merge,deep_merge}", sure: true, where: [{arg: this, shape: record, not: true}], passes: {from: [this, 0]}, returns: Hash}
  - {name: "?.merge!", sure: true, does: extend, passes: {from: [this, "*"]}}

  - {name: "?.{map,collect,flat_map,filter_map,transform_values,with_index}", sure: true, where: [{arg: "&block"}], callback: {arg: "&block", params: ["@this.[]"], yields: true}, passes: {}}
  - {name: "?.{find,detect}", sure: true, where: [{arg: "&block"}], callback: {arg: "&block", rest: "@this.[]", finds: true}}
  - {name: "?.{select,filter,find_all}", sure: true, where: [{arg: "&block"}], callback: {arg: "&block", params: ["@this.[]"], rest: "@this.[]", filters: true}, passes: {}}
  - {name: "?.reject", sure: true, callback: {arg: "&block", rest: "@this.[]", rejects: true}}
  - {name: "?.{sort_by,group_by,index_by,min_by,max_by,each,each_slice}", sure: true, callback: {arg: "&block", rest: "@this.[]"}, does: same, passes: {from: this}}
  - {name: "?.all?", sure: true, callback: {arg: "&block", params: ["@this.[]"], tests: all}}
  - {name: "?.any?", sure: true, where: [{arg: "&block"}], callback: {arg: "&block", params: ["@this.[]"], tests: any}}
  - {name: "?.none?", sure: true, where: [{arg: "&block"}], callback: {arg: "&block", params: ["@this.[]"], tests: none}}
  - {name: "?.any?", sure: true, where: [{arg: "&block", absent: true}], does: any, passes: {from: this}}
  - {name: "?.{reduce,inject}", sure: true, callback: {arg: "&block", params: ["@0", "@this.[]"], yields: true}, passes: {from: 0}}
  - {name: "?.each_with_object", sure: true, callback: {arg: "&block", params: ["@this.[]", "@0"]}, does: same, passes: {from: 0}}
  - {name: "?.tap", sure: true, callback: {arg: "&block", params: ["@this"]}, does: same, passes: {from: this}}
  - {name: "?.{then,yield_self,synchronize,transaction,with_lock}", sure: true, callback: {arg: "&block", params: ["@this"], yields: true}, passes: {}}
  - {name: "?.call", sure: true, where: [{arg: this, shape: function}], does: invoke, passes: {from: [this, "*"]}}

  - {name: ["{,Kernel.,Random.}rand", Random.bytes], source: weak-random}
  - {name: "?.{sample,shuffle}", sure: true, where: [{arg: random, absent: true}], source: weak-random, passes: {from: this}}
  - {name: "SecureRandom.*", passes: {}}
  - {name: "{exit,exit!,abort}", exits: true}
