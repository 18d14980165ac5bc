library: requests, httpx, urllib3 and programs that fetch pages
docs:
  - https://requests.readthedocs.io/en/latest/api/
  - https://www.python-httpx.org/api/
  - https://urllib3.readthedocs.io/en/stable/reference/
rows:
  - {name: [requests.session, requests.sessions.Session], returns: requests.Session}
  - {name: httpx.AsyncClient, returns: httpx.Client}
  - name: &verbs "{requests,requests.Session,httpx,httpx.Client}.{get,post,put,patch,delete,head,options}"
    source: stored
  - name: &general ["{requests,requests.Session,httpx,httpx.Client}.{request,stream}", "{requests,httpx}.Request", "urllib3.{PoolManager.,}{request,urlopen}"]
    source: stored
  - {name: *verbs, where: [{arg: this, tagged: own-transport, not: true}], sink: {kind: url, arg: [0, url]}}
  - {name: *general, where: [{arg: this, tagged: own-transport, not: true}], sink: {kind: url, arg: [1, url]}}
  # A transport of the project's own is where a program refuses private addresses.
  - {name: "httpx.{Client,AsyncClient}", where: [{arg: transport}, {arg: transport, names: "httpx.{,Async}HTTPTransport", not: true}], tags: {on: result, set: own-transport}}
  - {name: *verbs, where: [{arg: this, tagged: own-transport}], sink: {kind: url, arg: [0, url], minor: true}}
  - {name: *general, where: [{arg: this, tagged: own-transport}], sink: {kind: url, arg: [1, url], minor: true}}
  - {name: "{requests,requests.Session,httpx,httpx.Client}.*.{status_code,ok,elapsed}", cleans: all}
  - {name: "httpx.{Client,AsyncClient}", sink: {kind: url, arg: base_url}, passes: {}}
  - {name: [httplib2.Http.request, feedparser.parse, wget.download, pdfkit.from_url, "yt_dlp.YoutubeDL.{download,extract_info}", "selenium.webdriver.*.get", "git.Repo.clone_from"], sink: {kind: url, arg: [0, url]}, source: stored}
  - {name: "?.goto", sink: {kind: url, arg: [0, url]}, passes: {}}
  - {name: weasyprint.HTML, sink: {kind: url, arg: [0, url]}, passes: {}}
  - {name: pycurl.Curl.setopt, where: [{arg: 0, names: ["pycurl{,.Curl}.URL", "?.URL"]}], sink: {kind: url, arg: 1}}
