id: privileged-container
title: A container is given control of its host
severity: high
confidence: medium
cwe: [250, 269]
languages: [yaml, shell, makefile, terraform]
files: ["!**/.github/workflows/**", "!**/.devcontainer/**"]
once: message
check: host-access
lesson:
  why: >-
    A container is isolated only by what it is denied. With every capability, the host's devices
    or Docker's socket, code inside it can start a process as root on the host.
  fix:
    - Remove the setting, and add back only the one capability or device that is needed.
    - Where a service must talk to Docker, put a proxy that allows only its calls in between.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Docker_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/250.html
examples:
  - language: yaml
    path: compose.yaml
    bad: |
      services:
        vpn:
          privileged: true  # want medium
    good: |
      services:
        vpn:
          cap_add: [NET_ADMIN]
    fires:
      - |
        volumes:
          - /var/run/docker.sock:/var/run/docker.sock  # want
          - /:/host  # want
          - /var/run:/host/run:ro  # want
        pid: host  # want
        userns_mode: host  # want low
        cap_add:
          - NET_ADMIN
          - SYS_ADMIN  # want
        security_opt: ["seccomp:unconfined"]  # want
    quiet: ["cap_add:\n  - NET_ADMIN\ncap_drop:\n  - ALL\nprivileged: false\n# privileged: true"]
  - language: shell
    fires:
      - "docker run --rm --privileged shop  # want medium"
      - "sudo podman run \\\n  -v /run/podman/podman.sock:/s shop  # want"
      - "docker run --mount type=bind,src=/,dst=/host shop  # want"
      - "docker run --privileged tonistiigi/binfmt --install all  # want low"
      - "docker run --network host shop  # want low"
    quiet:
      - 'echo "Never start it with docker run --privileged shop"'
      - "docker run --privileged=false -v /:/host:ro shop"
  - language: yaml
    path: deploy/shop.yaml
    fires:
      - |
        kind: Deployment
        spec:
          template:
            spec:
              hostNetwork: true  # want medium
              containers:
                - securityContext: {privileged: true}  # want medium
                  volumeMounts: [{name: all}]
              volumes:
                - {name: runtime, hostPath: {path: /run/containerd/containerd.sock}}  # want
                - {name: all, hostPath: {path: /}}  # want
      - |
        kind: DaemonSet
        {{- if .Values.agent }}
        metadata:
          name: {{ include "agent.name" . }}
        spec:
          hostPID: true  # want low
          containers:
            - securityContext:
                privileged: true  # want low
        {{- end }}
      - |
        services:
          builds:
            image: docker:27-dind
            privileged: true  # want low
          shop:
            image: shop
            volumes: ["./logs:/var/log"]
            privileged: true  # want medium
          logs:
            image: shipper
            volumes:
              - /var/lib/docker/containers:/containers:ro
              - /var/run/docker.sock:/var/run/docker.sock  # want low
      - |
        containers:
          - securityContext: {privileged: true}  # want low
            volumeMounts: [{name: buckets, mountPropagation: Bidirectional}]
      - "webhook: {hostNetwork: true}  # want low"
      - |
        kind: CustomResourceDefinition
        ---
        kind: Deployment
        spec: {hostNetwork: true}  # want low
    quiet:
      - "kind: PodSecurityPolicy\nspec: {privileged: true, hostPID: true}"
      - "spec:\n  containers: [{volumeMounts: [{name: all, readOnly: true}]}]\n  volumes: [{name: all, hostPath: {path: /}}]"
      - "notes: |\n  privileged: true"
  - language: terraform
    fires:
      - |
        resource "kubernetes_pod_v1" "shop" {
          spec {
            host_pid = true  # want medium
            container {
              security_context { privileged = true }  # want medium
            }
            init_container {
              security_context { privileged = true }  # want low
            }
            volume {
              host_path { path = "/var/run/docker.sock" }  # want
            }
          }
        }
    quiet: ['resource "kubernetes_pod_security_policy" "any" { spec = { privileged = true } }']
  - language: yaml
    path: ci/jobs/images.yaml
    fires: ["containers: [{securityContext: {privileged: true}}]  # want low"]
  - language: yaml
    fires: ["steps:\n  - plugins:\n      docker: {image: builder, privileged: true}  # want low"]
