library: Template engines, Markdown and HTML encoders
docs:
  - https://ejs.co/#docs
  - https://pugjs.org/api/reference.html
  - https://handlebarsjs.com/api-reference/
  - https://mozilla.github.io/nunjucks/api.html
  - https://marked.js.org/
  - https://github.com/cure53/DOMPurify#readme
rows:
  - name:
      - "{ejs,pug,jade,swig,swig-templates,squirrelly,eta,art-template,velocityjs,hogan.js,template7}.{render,compile}"
      - "{handlebars,handlebars.create,hbs,hbs.handlebars,global.Handlebars}.{compile,precompile}"
      - "nunjucks{,.Environment,.configure}.{renderString,compile,Template}"
      - "{dot,lodash}.template"
      - "{dot.compile,pug.compileClient,nunjucks.precompileString}"
      - "{mustache,global.Mustache}.render"
      - "eta.Eta.{renderString,renderStringAsync,compile}"
      - "liquidjs.Liquid.{parse,parseAndRender,parseAndRenderSync}"
      - "{dustjs-linkedin,dustjs-helpers}.{compile,renderSource}"
    sink: {kind: template}
    returns: template.Compiled
    passes: {}
  - {name: [template.Compiled, "nunjucks{,.Environment,.configure}.render"], passes: {}}
  - {name: twig.twig, sink: {kind: template, arg: 0.data}, returns: template.Compiled, passes: {}}
  - {name: "{ejs,pug}.{renderFile,compileFile}", sink: {kind: path}, passes: {}}
  - {name: "{handlebars,hbs,global.Handlebars}.registerHelper", callback: {arg: 1, rest: $stored}}
  - {name: ["{handlebars,global.Handlebars}.SafeString", nunjucks.runtime.SafeString, "{lit,lit-html}/directives/unsafe-html.unsafeHTML"], sink: {kind: html}}
  - {name: "{lit,lit-html,htm,common-tags.safeHtml}{,.html}", cleans: html}
  - {name: ["{dedent,ts-dedent,outdent}{,.dedent}", "common-tags.{html,oneLine,stripIndent,stripIndents}"], passes: {from: "*"}}

  # These keep the HTML in their input, and make a javascript: link of text that was sanitized. markdown-it does neither unless told to.
  - {name: ["{marked,marked.marked,global.marked}{,.parse,.parseInline}", showdown.Converter.makeHtml, snarkdown], passes: {from: 0, decodes: true}}
  - {name: markdown-it, where: [{arg: 0.html, is: true}], tags: {on: result, set: raw-html}}
  - {name: "markdown-it.**.{render,renderInline}", where: [{arg: this, tagged: raw-html}], passes: {from: 0}}
  - {name: "markdown-it.**.{render,renderInline}", where: [{arg: this, tagged: raw-html, not: true}], cleans: html}
  # What a sanitizer leaves is fit for an element's content only.
  - name: ["{sanitize-html,xss,xss.filterXSS,xss.escapeHtml,striptags,insane}", "{dompurify,isomorphic-dompurify,global.DOMPurify}.sanitize"]
    where: [{arg: 1.allowedTags, always: false, not: true}]
    cleans: html
    escapes: "<"
  - name:
      - "{escape-html,escape-goat.htmlEscape,ejs.escapeXML,validator.escape,lodash{.,/}escape,{global.Bun,bun}.escapeHTML}"
      - "{he,html-entities,html-escaper,entities}.{encode,escape,encodeXML,escapeUTF8}"
    cleans: html
    escapes: '<"'''
  - {name: ["{handlebars,handlebars.Utils}.escapeExpression", mustache.escape], cleans: html, escapes: '<"''`='}
  - name:
      - "{serialize-javascript,htmlescape,entities.encodeHTML,@hapi/hoek.escapeHtml}"
      - "{xss-filters,secure-filters}.*"
      - "node-esapi.encoder.*"
      - "{highlight.js.highlight,highlight.js.highlightAuto,prismjs.highlight,shiki.codeToHtml,katex.renderToString}"
    cleans: html
  - {name: ["{he,html-entities,html-escaper,entities}.{decode,unescape,decodeHTML}", "{validator,lodash}.unescape"], passes: {from: 0, decodes: true}}
  - {name: "nodemailer.createTransport.sendMail", where: [{arg: 0.html, shape: markup}, {arg: 0.html, from: remote}], sink: {kind: html, arg: 0.html}}
