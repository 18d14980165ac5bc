id: host-key-check-off
title: SSH host key not checked
severity: medium
cwe: [322, 295]
owasp: A07:2025
call:
  - {language: python, to: "?.set_missing_host_key_policy", where: [{names: "paramiko{,.client}.{AutoAddPolicy,WarningPolicy}"}]}
  - {language: python, to: asyncssh.connect, where: [{arg: known_hosts, always: ["null"]}]}
  - {language: javascript, sets: hostVerifier, where: [{arg: value.%result, always: true}]}
  - {language: ruby, to: "Net.{SSH,SCP,SFTP}.start", where: [{arg: verify_host_key, is: [never, false]}]}
  - {language: go, to: golang.org/x/crypto/ssh.InsecureIgnoreHostKey}
  - {language: csharp, sets: CanTrust, where: [{always: true}, {not: true, uses: {to: "?.{FingerPrint,FingerPrintSHA256,FingerPrintMD5,HostKey}"}}]}
  - {language: java, to: "?.{setConfig,put,setProperty}", where: [{is: StrictHostKeyChecking}, {arg: 1, is: "no"}]}
  - {language: java, to: [net.schmizz.sshj.transport.verification.PromiscuousVerifier, org.apache.sshd.client.keyverifier.AcceptAllServerKeyVerifier.INSTANCE], read: true}
  - {language: php, to: "?.disableStrictHostKeyChecking"}
check: opt-in
once: file
message: "{sink} accepts any host key, so anyone on the network path can pose as the server."
lesson:
  why: >-
    The host key is the only proof of which machine answers. A client that accepts any
    key hands its password, commands and files to whoever intercepts the connection.
  fix:
    - Load a known-hosts file that holds the server's key, and refuse every other.
  links:
    - https://man.openbsd.org/ssh_config#StrictHostKeyChecking
    - https://cwe.mitre.org/data/definitions/322.html
examples:
  - language: python
    setup: |
      import paramiko
      client = paramiko.SSHClient()
    bad: |
      client.set_missing_host_key_policy(paramiko.AutoAddPolicy())  # want
    good: |
      client.load_system_host_keys()
      client.set_missing_host_key_policy(paramiko.RejectPolicy())
  - language: javascript
    bad: |
      client.connect({ host, hostVerifier: () => true }); // want
    good: |
      client.connect({ host, hostVerifier: (key) => key.equals(knownKey) });
  - language: ruby
    bad: |
      Net::SSH.start(host, "deploy", verify_host_key: :never) # want
    good: |
      Net::SSH.start(host, "deploy", verify_host_key: :always)
  - language: go
    setup: |
      package shop
      import ("golang.org/x/crypto/ssh")
      func run() {
    closing: "}"
    bad: |
      config := &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()} // want
    good: |
      config := &ssh.ClientConfig{HostKeyCallback: ssh.FixedHostKey(knownKey)}
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      client.HostKeyReceived += (_, key) => key.CanTrust = true; // want
    good: |
      client.HostKeyReceived += (_, key) => key.CanTrust = key.FingerPrintSHA256 == expected;
  - language: java
    setup: |
      import com.jcraft.jsch.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      session.setConfig("StrictHostKeyChecking", "no"); // want
    good: |
      jsch.setKnownHosts("known_hosts");
      session.setConfig("StrictHostKeyChecking", "yes");
  - language: php
    setup: |
      <?php
      use Spatie\Ssh\Ssh;
    bad: |
      Ssh::create('deploy', $host)->disableStrictHostKeyChecking()->execute('uptime'); // want
    good: |
      Ssh::create('deploy', $host)->execute('uptime');
