library: ASP.NET on the .NET Framework
docs: [https://learn.microsoft.com/dotnet/api/system.web, https://github.com/aspnet/AspNetWebStack]
rows:
  - {name: "System.Web.{HttpContext.Current,HttpContextBase,UI.{Page,UserControl,MasterPage}.Context,Mvc.Controller.HttpContext}", returns: System.Web.HttpContext}
  - name: "System.Web.{HttpRequestBase,{HttpContext,HttpApplication,UI.{Page,UserControl,MasterPage},Mvc.Controller}.Request}"
    returns: System.Web.HttpRequest
  - name: "System.Web.{HttpResponseBase,{HttpContext,HttpApplication,UI.{Page,UserControl,MasterPage},Mvc.Controller}.Response}"
    returns: System.Web.HttpResponse
  - {name: "System.Web.{HttpContext,HttpApplication,UI.{Page,UserControl,MasterPage},Mvc.Controller}.Server", returns: System.Web.HttpServerUtility}
  - {name: "System.Web.{HttpContext,HttpApplication,UI.{Page,UserControl,MasterPage},Mvc.Controller}.Session", returns: System.Web.SessionState.HttpSessionState}
  - {variable: Request, where: [{file: '\.cshtml$'}], returns: System.Web.HttpRequest}
  - {name: System.Web.Services.WebMethodAttribute, annotation: {rest: $remote}}

  - name:
      - "System.Web.HttpRequest.{[],QueryString,Form,Params,InputStream,Unvalidated,PathInfo}"
      - "System.Web.{HttpPostedFile,HttpPostedFileBase}.{FileName,InputStream}"
      - "System.Web.Http.{ApiController.Request.{Content,GetQueryNameValuePairs},FromUriAttribute,FromBodyAttribute}"
      - "System.Web.UI.WebControls.{TextBox.Text,HiddenField.Value,FileUpload.{FileContent,FileBytes}}"
      - "System.Web.UI.HtmlControls.{HtmlInputText,HtmlInputHidden,HtmlTextArea}.Value"
    source: remote
  # The control takes the folders off the name.
  - {name: System.Web.UI.WebControls.FileUpload.FileName, source: remote, cleans: segment}
  - {name: "System.Web.{HttpRequest.Files.[],UI.WebControls.FileUpload.PostedFile}", returns: System.Web.HttpPostedFile}
  - {name: "System.Web.HttpRequest.{Headers,Cookies,UserAgent,UrlReferrer}", source: remote, cleans: [log, header]}
  - {name: "System.Web.HttpRequest.{Url,RawUrl,Path}", source: remote, cleans: [log, header, redirect, session], doubts: [path, url]}

  - {name: System.Web.HttpResponse.ContentType, where: [{matches: '^\w+/'}, {matches: '(?i)html|svg', not: true}], tags: {set: not-html}}
  - {name: &write "System.Web.HttpResponse{,.Output}.Write", where: [{arg: this, tagged: not-html, not: true}], sink: {kind: html, arg: "*"}}
  - {name: &shown "System.Web.UI.{WebControls.{Label,Literal,HyperLink,LinkButton,TableCell}.Text,HtmlControls.HtmlGenericControl.InnerHtml,LiteralControl}", sink: {kind: html}}
  - {name: [*write, *shown], sink: {kind: response}}
  # Without a type, MVC 5 sends text as HTML.
  - {name: System.Web.Mvc.Controller.Content, where: [{any: [{arg: 1, absent: true}, {arg: 1, matches: '(?i)html'}]}], sink: {kind: html}}
  - {name: "?.Register{StartupScript,ClientScriptBlock}", sure: true, sink: {kind: html, arg: "2.."}}
  - {name: "System.Web.{HttpResponse,Mvc.Controller}.Redirect{,Permanent}", sink: {kind: redirect}}
  - {name: "System.Web.HttpResponse.{AddHeader,AppendHeader}", sink: {kind: header}}
  - {name: "System.Web.{HttpResponse.{WriteFile,TransmitFile},{HttpPostedFile,HttpPostedFileBase,UI.WebControls.FileUpload}.SaveAs}", sink: {kind: path}}
  - {name: System.Web.Mvc.Controller.File, where: [{any: [{shape: built}, {names: [System.String, "System.IO.Path.*", "?.MapPath"]}]}], sink: {kind: path}}
  - {name: "System.Web.HttpServerUtility.{Transfer,Execute}", sink: {kind: path, minor: true}}
  - {name: ["?.MapPath", "System.Web.UI.{Page,UserControl}.MapPath"], sure: true, passes: {from: 0}}
  - {name: "System.Web.SessionState.HttpSessionState.[]", sink: {kind: session, arg: [key, value]}}
  - {name: System.Web.HttpCookie, tags: {on: result, set: new-cookie}, sink: {kind: unguessable, arg: 1}}
