id: open-cloud-policy
title: A cloud role, key or queue trusts everyone
severity: critical
confidence: high
cwe: [732, 284]
languages: [terraform]
check: open-cloud-policy
lesson:
  why: >-
    A principal of "*" or allUsers is not everyone in your account, but everyone who has any.
    In the same way, GitHub signs tokens for every repository there is, not only for yours.
  fix:
    - Name the account, the role or the service that is meant.
    - Where a service needs "*", add a condition such as aws:SourceArn or aws:PrincipalOrgID.
    - For GitHub's tokens, require a sub that names your repository.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/732.html
examples:
  - language: terraform
    bad: |
      resource "aws_iam_role" "reports" {
        assume_role_policy = jsonencode({ Statement = [{
          Effect    = "Allow"
          Action    = "sts:AssumeRole"
          Principal = { AWS = "*" }  # want high
        }] })
      }
    good: |
      resource "aws_iam_role" "reports" {
        assume_role_policy = jsonencode({ Statement = [{
          Effect    = "Allow"
          Action    = "sts:AssumeRole"
          Principal = { AWS = aws_iam_role.scheduler.arn }
        }] })
      }
    fires:
      - |
        resource "aws_lambda_permission" "anyone" {
          action    = "lambda:InvokeFunction"
          principal = "*"  # want high
        }
        resource "aws_lambda_permission" "bucket" {
          action     = "lambda:InvokeFunction"
          principal  = "*"
          source_arn = aws_s3_bucket.uploads.arn
        }
        resource "google_artifact_registry_repository_iam_member" "push" {
          role   = "roles/artifactregistry.writer"
          member = "allUsers"  # want high
        }
        resource "google_artifact_registry_repository_iam_member" "pull" {
          role   = "roles/artifactregistry.reader"
          member = "allUsers"
        }
      - |
        resource "aws_sqs_queue_policy" "jobs" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", Principal = "*", Action = "*" }] })  # want high
        }
        resource "google_secret_manager_secret_iam_binding" "signing" {
          members = ["allAuthenticatedUsers"]  # want high
        }
        data "aws_iam_policy_document" "ci" {
          statement {
            actions = ["sts:AssumeRoleWithWebIdentity"]
            principals { identifiers = [aws_iam_openid_connect_provider.github.arn] }  # want high
            condition { variable = "token.actions.githubusercontent.com:aud" }
          }
        }
    quiet:
      - |
        resource "aws_sqs_queue_policy" "jobs" {
          policy = jsonencode({ Statement = [{
            Effect = "Allow", Principal = "*", Action = "sqs:SendMessage", Condition = { ArnEquals = { "aws:SourceArn" = var.topic } }
          }] })
        }
        resource "google_cloud_run_service_iam_member" "shop" { member = "allUsers" }
        data "aws_iam_policy_document" "ci" {
          statement {
            actions = ["sts:AssumeRoleWithWebIdentity"]
            principals { identifiers = [aws_iam_openid_connect_provider.github.arn] }
            condition {
              variable = "token.actions.githubusercontent.com:sub"
              values   = ["repo:${var.repository}:*"]
            }
          }
        }
