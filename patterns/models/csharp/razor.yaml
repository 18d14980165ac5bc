library: Razor, and the encoders for pages and addresses
docs:
  - https://learn.microsoft.com/aspnet/core/mvc/views/razor
  - https://learn.microsoft.com/aspnet/core/security/cross-site-scripting
  - https://github.com/mganss/HtmlSanitizer
rows:
  # The front end respells View(), Page() and a partial view as this call.
  - {name: csharp.View, does: view, passes: {from: view}}
  - {variable: Html, returns: Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper}
  - name:
      - "Microsoft.AspNetCore.{Mvc.Rendering.IHtmlHelper.Raw,Html.HtmlString,Components.MarkupString,Components.Rendering.RenderTreeBuilder.AddMarkupContent}"
      - "System.Web.{HtmlString,Mvc.{HtmlHelper.Raw,MvcHtmlString,MvcHtmlString.Create}}"
      - "?.{SetHtmlContent,AppendHtml,AppendHtmlLine}"
    sure: true
    sink: {kind: html, arg: -1}
  - name:
      - "System.{Net.WebUtility,Web.HttpUtility,Web.HttpServerUtility,Web.Security.AntiXss.AntiXssEncoder}.HtmlEncode"
      - "System.{Web.HttpUtility.HtmlAttributeEncode,Security.SecurityElement.Escape}"
      - "System.Text.Encodings.Web.HtmlEncoder{,.Default}.Encode"
      - "{Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.Encode,Ganss.{Xss,XSS}.{,I}HtmlSanitizer.Sanitize}"
    passes: {from: 0}
    cleans: html
    escapes: '<"'''
  - {name: [System.Web.HttpUtility.JavaScriptStringEncode, "System.Text.Encodings.Web.JavaScriptEncoder{,.Default}.Encode"], passes: {from: 0}, cleans: [html, header, log]}
  - name:
      - "System.{Uri.EscapeDataString,{Net.WebUtility,Web.HttpUtility,Web.HttpServerUtility}.UrlEncode}"
      - "System.Text.Encodings.Web.UrlEncoder{,.Default}.Encode"
    passes: {from: 0}
    cleans: [html, header, log, segment, encoded]
  - name: "System.{Uri.UnescapeDataString,{Net.WebUtility,Web.HttpUtility,Web.HttpServerUtility}.{UrlDecode,HtmlDecode},Web.HttpUtility.ParseQueryString}"
    passes: {from: 0, decodes: true}
  - {name: Microsoft.AspNetCore.WebUtilities.QueryHelpers.AddQueryString, passes: {from: 0}}
