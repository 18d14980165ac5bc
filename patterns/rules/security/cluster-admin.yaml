id: cluster-admin
title: A Kubernetes role or binding allows everything
severity: high
confidence: medium
cwe: [269, 250]
once: message
languages: [yaml, terraform]
check: cluster-admin
lesson:
  why: >-
    Every pod holds its service account's token. If that may do anything, a flaw in the pod gives
    away every Secret, and a privileged pod on every node.
  fix:
    - Give the workload a service account of its own.
    - Bind it to a Role that lists the resources and verbs that it uses.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Kubernetes_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/269.html
examples:
  - language: yaml
    path: deploy/rbac.yaml
    bad: |
      kind: ClusterRoleBinding
      roleRef: {kind: ClusterRole, name: cluster-admin}  # want high
      subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
    good: |
      kind: RoleBinding
      roleRef: {kind: Role, name: read-config}
      subjects: [{kind: ServiceAccount, name: shop}]
    fires:
      - |
        kind: ClusterRole
        metadata:
          name: {{ include "shop.name" . }}
        rules:
          - apiGroups: ["*"]
            resources: ["*"]
            verbs: ["*"]  # want medium
        ---
        kind: List
        items:
          - kind: RoleBinding
            roleRef: {name: edit}  # want high
            subjects: [{kind: Group, name: "system:authenticated"}]
          - kind: ClusterRoleBinding
            roleRef: {name: cluster-admin}  # want low
            subjects: [{kind: ServiceAccount, name: kustomize-controller}]
      - |
        kind: ClusterRole
        metadata: {name: on-call}
        rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]  # want low
        ---
        kind: ClusterRoleBinding
        roleRef: {name: on-call}
        subjects: [{kind: Group, name: platform-team}]
    quiet:
      - |
        kind: ClusterRoleBinding
        roleRef: {name: cluster-admin}
        subjects: [{kind: Group, name: platform-team}]
        ---
        kind: ClusterRole
        rules:
          - {apiGroups: [shop.test], resources: ["*"], verbs: ["*"]}
          - {apiGroups: [""], resources: [pods], verbs: ["*"]}
  - language: terraform
    bad: |
      resource "kubernetes_cluster_role_v1" "shop" {
        rule {
          api_groups = ["*"]
          resources  = ["*"]
          verbs      = ["*"]  # want medium
        }
      }
    good: |
      resource "kubernetes_role_v1" "shop" {
        rule {
          api_groups = [""]
          resources  = ["configmaps"]
          verbs      = ["get", "watch"]
        }
      }
    fires:
      - |
        resource "kubernetes_cluster_role_binding" "shop" {
          role_ref { name = "cluster-admin" }  # want medium
          subject {
            kind = "ServiceAccount"
            name = "shop"
          }
        }
