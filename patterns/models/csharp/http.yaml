library: .NET's HTTP clients, RestSharp and language models
docs:
  - https://learn.microsoft.com/dotnet/api/system.net.http.httpclient
  - https://github.com/restsharp/RestSharp
  - https://github.com/modelcontextprotocol/csharp-sdk
  - https://github.com/openai/openai-dotnet
rows:
  - {name: System.Uri, where: [{not: true, names: System.Uri}], does: same, passes: {from: 0}}
  - {name: System.Uri, where: [{names: System.Uri}], passes: {from: "*"}}
  - {name: System.Uri.TryCreate, passes: {from: 0, to: -1}}
  - {name: "{System.Uri,?}.{Host,Authority,IdnHost,DnsSafeHost}", where: [{absent: true}], passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: System.UriBuilder, passes: {from: [0, 1]}}
  - {name: System.UriBuilder.Host, where: [{arg: value}], passes: {from: value, to: this}}
  - {name: "System.Net.Dns.GetHost{Addresses,Entry}{,Async}", passes: {from: 0, vouches: url}, cleans: resolved}
  - {name: System.Net.IPAddress.IsLoopback, passes: {}, guard: {cleans: url, needs: resolved, when: "false"}}

  - {name: System.Net.Http.IHttpClientFactory.CreateClient, returns: System.Net.Http.HttpClient}
  - name:
      - "System.Net.Http.HttpClient.{Get,Post,Put,Patch,Delete,GetStream,GetByteArray,PostAsJson,PutAsJson,GetFromJson}Async"
      - "System.Net.{Http.{HttpClient.BaseAddress,HttpRequestMessage.RequestUri},WebRequest.{Create,CreateHttp},HttpWebRequest.Create}"
      - "System.Net.WebClient.{DownloadData,DownloadFile,UploadString,UploadData,UploadValues}{,TaskAsync}"
      - "RestSharp.{RestClient,RestClientOptions}"
    sink: {kind: url, arg: [0, requestUri], whole: true}
  - name: ["System.Net.Http.HttpClient.GetStringAsync", "System.Net.WebClient.{DownloadString,OpenRead}{,TaskAsync}"]
    sink: {kind: url, arg: [0, requestUri]}
    source: stored
  # Flurl's methods extend text, and encode what they add to an address.
  - {name: "?.{AppendPathSegment,AppendPathSegments,SetQueryParam,SetQueryParams}", sure: true, passes: {from: this}}
  - {name: "?.{GetStringAsync,GetJsonAsync,GetBytesAsync,PostJsonAsync,DownloadFileAsync}", sure: true, where: [{arg: this, shape: [request, built]}], sink: {kind: url, arg: this, whole: true}}
  - {name: ["System.Xml.{Linq.{XDocument,XElement}.Load,XmlReader.Create,XmlDocument.Load}"], where: [{names: System.String}], sink: {kind: url, whole: true}}
  - {name: System.Net.Http.HttpRequestMessage, sink: {kind: url, arg: [1, requestUri]}}
  - {name: "System.Net.Http.HttpClient.Send{,Async}", passes: {}}
  - {name: "System.Net.Http.{HttpResponseMessage,HttpClient.{Get,Post,Send}Async}.Content.ReadAsStringAsync", source: stored}

  - {name: ModelContextProtocol.Server.McpServerToolAttribute, annotation: {rest: $remote}}
  - {name: ["Microsoft.Extensions.AI.IChatClient.Get{,Streaming}ResponseAsync", "OpenAI.Chat.ChatClient.CompleteChat{,Async}"], source: generated}
