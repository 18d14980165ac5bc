id: unescaped-template-output
title: A template writes a value without escaping it
severity: high
confidence: medium
cwe: [79]
message: "{name} writes this value into the page as HTML. If a user can word any of it, their script runs for whoever views it."
languages: [html, jinja, ejs, erb, handlebars, pug, vue, svelte, jsp, analysed, "!javascript", "!typescript", "!go"]
once: file
check: unescaped-output
flow: {kind: unescaped-output, from: {remote: high, generated: medium, stored: medium}}
text:
  - name: The safe filter
    languages: [html, jinja, python]
    in: code
    keywords: ["|safe", "| safe", "|raw", "| raw"]
    regex: '\{\{-?(?P<at>[^{}]*?\|\s*(?:safe|safeseq|raw)\b[^{}]*?)-?\}\}'
  - languages: [html, jinja]
    in: code
    keywords: [autoescape]
    regex: '\{%-?\s*autoescape\s+(?i:off|false)\s*-?%\}'
    message: "Escaping is off in this block, so every value in it goes into the page as HTML."
  - {name: "The <%- tag", languages: [ejs], in: code, keywords: ["<%-"], after: 2, regex: '<%-\s*(?P<at>[^%]+?)\s*[-_]?%>'}
  - {name: "raw or html_safe", languages: [erb], in: code, keywords: ["<%==", raw, html_safe], regex: '<%=(?:=\s*|\s*raw[ (])(?P<at>[^%]+?)(?: (?:if|unless) [^%]+?)?\s*-?%>|<%=\s*(?P<at>[^%]*?[^%"''])\.html_safe'}
  - {name: The triple brace, languages: [handlebars, html], in: code, keywords: ["{{{", "{{&"], regex: '(?:^|[^{])\{\{(?:\{~?\s*(?P<at>[^{}]+?)\s*~?\}~?|&~?\s*(?P<at>[^{}]+?)\s*~?)\}\}'}
  - name: The ! mark
    languages: [pug]
    in: code
    keywords: ["!{", "!="]
    regex: '!\{(?P<at>[^}]+)\}|^[ \t]*(?:[\w.#-]+(?:\(.*\))?(?::[ \t]*[\w.#-]+)?)?!=[ \t]*(?P<at>.+)'
  - {name: The html directive, languages: [vue, html, jinja], in: code, keywords: [v-html, x-html], after: 2, regex: '\b[vx]-html\s*=\s*(?:"(?P<at>[^"]+)"|''(?P<at>[^'']+)'')'}
  - {name: "The @html tag", languages: [svelte], in: code, keywords: ["{@html"], after: 2, regex: '\{@html\s+(?P<at>[^}]+)\}'}
  - {name: "th:utext", languages: [html], in: code, keywords: [utext], after: 2, regex: '\bth[:-]utext\s*=\s*"(?P<at>[^"]*[$*]\{[^"]+)"'}
  - {name: "The [(...)] form", languages: [html], in: code, keywords: ["[(${"], regex: '\[\((?P<at>\$\{[^}]+\})\)\]'}
  - name: escapeXml="false"
    languages: [jsp]
    in: code
    keywords: [escapeXml]
    before: 1
    after: 1
    regex: '<c:out\s[^>]*?value="(?P<at>[^"]+)"[^>]*escapeXml="false"|<c:out\s[^>]*?escapeXml="false"[^>]*value="(?P<at>[^"]+)"'
  # JSP escapes nothing by default, so a value counts only once it is traced to the request.
  # What a JSP's Java writes is followed by the xss rule.
  - name: An expression outside c:out
    languages: [jsp]
    in: code
    keywords: ["${param", "${header", "${cookie"]
    regex: '(?P<at>\$\{(?:param|paramValues|header|cookie)[.\[][^}=?]+\})'
    except: '<\w+:\w+\s'
  - {name: "The {!! tag", languages: [php], files: ["**/*.blade.php"], in: code, keywords: ["{!!"], regex: '(?:^|[^@])\{!!\s*(?P<at>\$[\w>?-]+)\s*!!\}'}
lesson:
  why: >-
    Template engines escape values so that text stays text. Switching that off for a value lets
    whoever wrote it add tags and scripts to the page, which then run with the session of
    everyone who opens it.
  fix:
    - Use the escaping form, which is the engine's default.
    - Where the value must hold HTML, pass it through a sanitiser such as DOMPurify or nh3 first.
    - To hand data to a script, use the engine's JSON filter.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cross_Site_Scripting_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/79.html
examples:
  - language: html
    bad: |
      <p>{{ comment.text|safe }}</p> <!-- want medium -->
    good: |
      <p>{{ comment.text }}</p>
    fires:
      - '<h1>{{ request.args.get("q") | safe }}</h1> <!-- want high -->'
      - "{% autoescape off %} <!-- want -->\n{{ bio }}\n{% endautoescape %}"
      - '<p th:utext="${comment.text}"></p> <!-- want -->'
      - '<p>[(${comment.text})]</p> <!-- want -->'
    quiet:
      - '<p>{{ bio|bleach|safe }} {{ field.help_text|safe }} {{ "&nbsp;"|safe }}</p>'
      - '<script>const user = {{ user|tojson|safe }};</script>'
      - '<p>{{ bio|replace("\n", "<br>"|safe) }}</p>'
      - 'The check {{ check.name|safe }} is down.'
      - '<!-- {{ bio|safe }} --> {# {{ bio|safe }} #}'
      - '<p th:utext="#{home.welcome}" th:text="${name}"></p>'
  - language: erb
    path: app/views/items/index.html.erb
    setup: |
      <% @query = params[:query] %>
    bad: |
      <h1><%= raw @query %></h1> <%# want high %>
    good: |
      <h1><%= @query %></h1>
  - language: html
    fires:
      - '<div>{{ post.body_html|safe }}</div> <!-- want low -->'
      - '<div>{{ user_html|safe }}</div> <!-- want medium -->'
      - '<div>{{ content|safe }}</div> <!-- want low -->'
      - "{% macro box(note, n=1) %}<b>{{ note|safe }}</b>{% endmacro %} <!-- want low -->\n<b>{{ note|safe }}</b> <!-- want medium -->"
      - '{% macro row(post) %}<b>{{ post.title|safe }}</b>{% endmacro %} <!-- want medium -->'
      - "{% cycle '' '<hr>' as rule silent %}<p>{{ rule|safe }}</p> <!-- want low -->"
      - '{% set tip %}<b>{{ name }}</b>{% endset %}{{ tip|safe }} <!-- want low -->'
      - '{% set tip = post.text %}<p>{{ tip|safe }}</p> <!-- want medium -->'
      - '{% block subject %}{{ name|safe }}{% endblock %}<p> <!-- want low -->'
  - language: html
    path: templates/base.html
    fires: ['<main>{{ content|safe }}</main> <!-- want low -->', '<p>{{ comment|safe }}</p> <!-- want medium -->']
  - language: html
    path: templates/emails/welcome.html
    fires: ['<p>{{ note|safe }}</p> <!-- want low -->', '<form></form><p>{{ reply.text|safe }}</p> <!-- want medium -->']
  - language: jinja
    fires: ["{{ bio | safe }} {# want #}"]
  - language: jinja
    path: nginx.conf.j2
    quiet: ["server_name {{ host | safe }};"]
  - language: ejs
    bad: |
      <p><%- comment.text %></p> <!-- want -->
    good: |
      <p><%= comment.text %></p>
    quiet: ["<%- include('header', {title}) %>\n<main><%- body %></main>"]
  - language: erb
    fires: ["<%= raw params[:q] %> <!-- want high -->", "<%= @post.text.html_safe %> <!-- want -->", "<%= raw @comment.id %> <!-- want low -->"]
  - language: handlebars
    bad: |
      <p>{{{comment.text}}}</p> <!-- want -->
    good: |
      <p>{{comment.text}}</p>
    quiet: ["<main>{{{body}}}</main>"]
  - language: pug
    bad: |
      p!= comment.text // want
    good: |
      p= comment.text
    fires: ["p Hello !{name} // want"]
    quiet: ["if role != 'admin'\n  p Hello #{name}"]
  - language: vue
    bad: |
      <p v-html="comment.text"></p> <!-- want -->
    good: |
      <p>{{ comment.text }}</p>
    quiet:
      - |
        <template><p v-html="preview"></p></template>
        <script setup>
        const preview = computed(() => {
          const html = marked(text.value);
          return DOMPurify.sanitize(html);
        });
        </script>
  - language: svelte
    bad: |
      <p>{@html comment.text}</p> <!-- want -->
    good: |
      <p>{@html DOMPurify.sanitize(comment.text)}</p>
  - language: jsp
    bad: |
      <h1>Results for ${param.q}</h1> <!-- want high -->
    good: |
      <h1>Results for <c:out value="${param.q}"/></h1>
    fires:
      - '<c:out value="${comment.text}" escapeXml="false"/> <!-- want -->'
    quiet: ['<a href="<%= request.getContextPath() %>/">${fn:escapeXml(param.q)}</a>']
  - language: php
    path: resources/views/post.blade.php
    bad: |
      <p>{!! $comment->text !!}</p> <!-- want -->
    good: |
      <p>{{ $comment->text }}</p>
    quiet: ["{{-- {!! $comment->text !!} --}} {!! $form->render() !!}"]
  - language: python
    fires: ['PAGE = "<p>{{ bio|safe }}</p>"  # want']
