library: Servlets
docs: https://jakarta.ee/specifications/servlet/6.0/apidocs/
rows:
  # Both namespaces, and the wrappers, go by one name.
  - name: "{javax,jakarta}.servlet.{ServletRequest,ServletRequestWrapper,http.HttpServletRequest,http.HttpServletRequestWrapper}"
    returns: jakarta.servlet.http.HttpServletRequest
  - name: "{javax,jakarta}.servlet.{ServletResponse,ServletResponseWrapper,http.HttpServletResponse,http.HttpServletResponseWrapper}"
    returns: jakarta.servlet.http.HttpServletResponse
  - {variable: request, returns: jakarta.servlet.http.HttpServletRequest}
  - {name: "{javax,jakarta}.servlet.http.HttpServlet", subclass: {methods: [doGet, doPost, doPut, doPatch, doDelete, service], route: true}}

  - name:
      - "jakarta.servlet.http.HttpServletRequest.{getParameter,getParameterValues,getParameterNames,getParameterMap}"
      - "jakarta.servlet.http.HttpServletRequest.{getInputStream,getReader,getPart,getParts,getPathInfo,getPathTranslated}"
    source: remote
  # Neither a header nor the request line can hold a line end.
  - name: "jakarta.servlet.http.HttpServletRequest.{getHeader,getHeaders,getHeaderNames,getCookies,getQueryString,getContentType,getRequestedSessionId}"
    source: remote
    cleans: [log, header]
  - name: "jakarta.servlet.http.HttpServletRequest.{getRequestURI,getRequestURL}"
    source: remote
    cleans: [log, header, redirect, session]
    doubts: path
  - {name: jakarta.servlet.http.HttpServletRequest.getRemoteUser, source: stored, doubts: html}
  - {name: "{javax,jakarta}.servlet.http.Part.{getSubmittedFileName,getInputStream,getHeader}", source: remote}
  - {name: jakarta.servlet.http.HttpServletRequest.getPart, returns: jakarta.servlet.http.Part}
  - {name: "{javax,jakarta}.servlet.http.Part.write", sink: {kind: path}}
  - {name: "org.apache.commons.fileupload.{FileItem,FileItemStream}.{getName,getString,getInputStream,openStream}", source: remote}
  - {name: org.apache.commons.fileupload.FileItem.write, sink: {kind: path}}
  - {name: jakarta.servlet.http.HttpServletRequest.setAttribute, does: put}
  - {name: jakarta.servlet.http.HttpServletRequest.getAttribute, does: get}
  - {name: "{javax,jakarta}.servlet.{ServletConfig,http.HttpServlet,http.HttpServletRequest}.getServletContext", returns: jakarta.servlet.ServletContext}
  - {name: "{javax,jakarta}.servlet.ServletContext.setAttribute", does: keep, passes: {from: [0, 1]}}
  - {name: "{javax,jakarta}.servlet.ServletContext.getAttribute", does: recall, passes: {from: 0}}
  - {name: "?.getRequestDispatcher", sure: true, sink: {kind: path, minor: true}, passes: {from: 0}}
  - {name: "?.{forward,include}", sure: true, where: [{arg: this, matches: '\.jsp$'}], passes: {}, renders: {template: this, values: 0}}
  - {name: "?.getRealPath", sure: true, passes: {from: 0}}

  - {name: jakarta.servlet.http.HttpServletRequest.getSession, does: same, passes: {from: this}, returns: jakarta.servlet.http.HttpSession}
  - {name: "{javax,jakarta}.servlet.http.HttpSession.{setAttribute,putValue}", sink: {kind: session, arg: [0, 1]}, does: put}
  - {name: "{javax,jakarta}.servlet.http.HttpSession.{getAttribute,getValue}", does: get}

  - name: jakarta.servlet.http.HttpServletResponse.setContentType
    where: [{any: [{matches: '^\w+/[\w.+-]+'}, {called: ["json*", "plain*", "octet*", "pdf*"]}]}, {matches: '(?i)html|xml', not: true}]
    tags: {set: not-html}
  - name: "jakarta.servlet.http.HttpServletResponse.{setHeader,addHeader}"
    where: [{is: [content-type, content-disposition]}, {arg: 1, matches: '(?i)json|text/plain|attachment'}]
    tags: {set: not-html}
  - {name: "jakarta.servlet.http.HttpServletResponse.{getWriter,getOutputStream}", tags: {on: result, set: answers}, returns: jakarta.servlet.jsp.JspWriter}
  - name: "java.io.{PrintWriter,PrintStream,OutputStreamWriter,BufferedWriter,BufferedOutputStream}"
    where: [{tagged: answers}, {tagged: not-html, not: true}]
    tags: {on: result, set: answers}
  - name: &print "{{javax,jakarta}.servlet.{jsp.JspWriter,ServletOutputStream},java.io.{PrintWriter,PrintStream,Writer,OutputStreamWriter,BufferedWriter,OutputStream}}.{print,println,printf,format,write,append}"
    where: [{arg: this, tagged: answers}]
    sink: {kind: response, arg: "*"}
  - name: *print
    where: [{arg: this, tagged: answers}, {arg: this, tagged: not-html, not: true}]
    sink: {kind: html, arg: "*", formats: [printf, format]}
  - {name: jakarta.servlet.jsp.JspWriter.append, does: same, passes: {from: this}, returns: jakarta.servlet.jsp.JspWriter}
  - {name: jakarta.servlet.http.HttpServletResponse.sendError, sink: {kind: response, arg: 1}}
  - {name: jakarta.servlet.http.HttpServletResponse.sendRedirect, sink: {kind: redirect}}
  - {name: "jakarta.servlet.http.HttpServletResponse.{encodeURL,encodeRedirectURL}", does: same, passes: {from: 0}}
  # Containers refuse or replace a line break in a value, so only a name that the sender chooses does harm.
  - {name: "jakarta.servlet.http.HttpServletResponse.{setHeader,addHeader}", sink: {kind: header}}
  - {name: "jakarta.servlet.http.HttpServletResponse.{setHeader,addHeader}", where: [{is: location}], sink: {kind: redirect, arg: 1}}

  - {name: "com.sun.net.httpserver.HttpExchange.{getRequestURI,getRequestHeaders,getRequestBody}", source: remote}
  - {name: "{javax,jakarta}.websocket.OnMessage", annotation: {rest: $remote}}
