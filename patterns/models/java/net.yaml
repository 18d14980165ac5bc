library: Java HTTP clients
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/net/package-summary.html
  - https://docs.spring.io/spring-framework/reference/integration/rest-clients.html
rows:
  - {name: "java.net.{URL,URI}", where: [{arg: 1, absent: true}], does: same, passes: {from: 0}}
  - {name: java.net.URI.create, does: same, passes: {from: 0}, returns: java.net.URI}
  - {name: "java.net.{URL,URI}", where: [{arg: 1, absent: true, not: true}], passes: {from: "*"}}
  - {name: "java.net.{URL.toURI,URI.normalize}", returns: java.net.URI}
  - {name: java.net.URI.toURL, returns: java.net.URL}
  - {name: "java.net.{URI.toURL,URL.toURI,URI.normalize}", passes: {from: this}}
  - {name: java.net.URI.resolve, passes: {from: [this, 0]}, returns: java.net.URI}
  - {name: "java.net.{URL,URI}.{getHost,getAuthority}", passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: "java.net.{URL,URI}.{getProtocol,getScheme,getPath,getQuery,getFile}", passes: {from: this, part: true}}
  - {name: java.net.URLDecoder.decode, passes: {from: 0, decodes: true}}
  - {name: java.net.URLEncoder.encode, passes: {from: 0}, cleans: [html, header, log, segment, encoded]}

  - {name: "java.net.URL.{openConnection,openStream,getContent}", sink: {kind: url, arg: this}}
  - {name: java.net.URL.openConnection, returns: java.net.URLConnection}
  - name:
      - "{java.net.{URLConnection,HttpURLConnection},javax.net.ssl.HttpsURLConnection}.getInputStream"
      - "java.net.{URL.openStream,http.HttpResponse.body,http.HttpClient.**.send.body}"
      - "org.apache.{http.util,hc.core5.http.io.entity}.EntityUtils.toString"
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{getForObject,postForObject,{exchange,getForEntity,postForEntity}.getBody}"
    source: stored
  - name:
      - "java.net.{Socket,http.HttpRequest.newBuilder,http.HttpRequest.**.uri}"
      - "org.springframework.web.client.{RestTemplate,RestOperations}.{getForObject,getForEntity,postForObject,postForEntity,postForLocation,patchForObject,put,delete,exchange,execute,headForHeaders}"
      - "org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.{create,**.baseUrl,**.uri}"
      - "org.apache.{http.client.methods,hc.client5.http.classic.methods}.{HttpGet,HttpPost,HttpPut,HttpPatch,HttpDelete,HttpHead}"
      - "org.apache.{http.client.methods.RequestBuilder,hc.core5.http.io.support.ClassicRequestBuilder}.{get,head,post,put,patch,delete,**.setUri}"
      - "org.apache.{http.client,hc.client5.http}.fluent.Request.{Get,Post,get,post}"
      - "org.springframework.http.RequestEntity.{get,head,post,put,patch,delete}"
      - "org.apache.commons.httpclient.methods.{GetMethod,PostMethod}"
      - "{okhttp3,com.squareup.okhttp}.Request.Builder{,.**}.url"
      - "{org.jsoup.Jsoup.connect,kong.unirest.Unirest.get,kong.unirest.Unirest.post}"
      - "com.auth0.jwk.{JwkProviderBuilder,UrlJwkProvider}"
      - "com.nimbusds.jose.jwk.{JWKSet.load,source.RemoteJWKSet,source.JWKSourceBuilder.create}"
      - org.eclipse.jgit.api.Git.cloneRepository.**.setURI
      - "cn.hutool.http.{HttpUtil,HttpRequest}.{get,post}"
    sink: {kind: url}
  - name: "{javax.imageio.ImageIO.read,org.apache.commons.io.IOUtils.toString,org.apache.commons.io.IOUtils.toByteArray,org.apache.commons.io.FileUtils.copyURLToFile}"
    where: [{names: [java.net.URL, java.net.URI]}]
    sink: {kind: url}
  - {name: "java.net.InetAddress.{getByName,getAllByName}", passes: {from: 0, vouches: url}, cleans: resolved}
  - {name: "?.isSiteLocalAddress", sure: true, guard: {arg: this, cleans: not-private, needs: resolved, when: "false"}}
  - {name: "?.isLoopbackAddress", sure: true, guard: {arg: this, cleans: not-loopback, needs: resolved, when: "false"}}
