id: any-host-allowed
title: Any Host header accepted
severity: low
cwe: [644, 16]
owasp: A02:2025
call:
  - {language: python, sets: ALLOWED_HOSTS, where: [{arg: value.*, is: "*"}, {shape: list}]}
  - {language: python, to: "?.add_middleware", where: [{arg: allowed_hosts.*, is: "*"}]}
  # These settings are those of a server for development.
  - {language: javascript, sets: allowedHosts, where: [{is: [all, true]}], confidence: low}
  - {language: javascript, sets: disableHostCheck, where: [{is: true}], confidence: low}
  - {language: ruby, to: "?.hosts.clear"}
  - {language: php, to: ["?.{setTrustedHosts,trustHosts}"], where: [{arg: [0.*, at.*], matches: &any '^\^?\.[*+]\$?$'}]}
  - {language: php, sets: trusted_host_patterns, where: [{arg: value.*, matches: *any}]}
check: any-host-allowed
message: "{sink} accepts requests for any host name."
lesson:
  why: >-
    Frameworks build links from the Host header. If any is accepted, an attacker can
    have a password-reset mail point at their own site, or reach a local server from a
    web page by rebinding a name.
  fix:
    - List the host names that the site is served under.
  links:
    - https://docs.djangoproject.com/en/stable/topics/security/#host-header-validation
    - https://cwe.mitre.org/data/definitions/644.html
examples:
  - language: python
    bad: |
      ALLOWED_HOSTS = ["*"]  # want
    good: |
      ALLOWED_HOSTS = ["shop.example.com"]
  - language: ruby
    path: config/environments/production.rb
    bad: |
      config.hosts.clear # want
    good: |
      config.hosts << "shop.example.com"
  - language: javascript
    bad: |
      module.exports = { devServer: { allowedHosts: "all" } }; // want low
    good: |
      module.exports = { devServer: { allowedHosts: ["shop.localhost"] } };
  - language: php
    setup: |
      <?php
      use Symfony\Component\HttpFoundation\Request;
    bad: |
      Request::setTrustedHosts(['.*']); // want
    good: |
      Request::setTrustedHosts(['^shop\.example\.com$']);
    fires:
      - |
        $settings['trusted_host_patterns'] = ['^.*$']; // want
