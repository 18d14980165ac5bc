id: wildcard-permission
title: A cloud identity is allowed everything
severity: high
confidence: medium
cwe: [269, 732]
languages: [terraform]
check: wildcard-permission
lesson:
  why: >-
    Whoever finds a flaw in a program, or a copy of its key, gets all that the program is allowed.
    With a wildcard that is every other system's data too, and often the power to grant more.
  fix:
    - List the actions that the program calls, and the resources that it calls them on.
    - Use a narrow predefined role in place of an owner's, an editor's or an administrator's.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/269.html
examples:
  - language: terraform
    bad: |
      data "aws_iam_policy_document" "thumbnails" {
        statement {
          actions   = ["*"]  # want high
          resources = ["*"]
        }
      }
    good: |
      data "aws_iam_policy_document" "thumbnails" {
        statement {
          actions   = ["s3:GetObject", "s3:PutObject"]
          resources = ["${aws_s3_bucket.photos.arn}/*"]
        }
      }
    fires:
      - |
        resource "aws_iam_policy" "worker" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", NotAction = "s3:DeleteBucket", Resource = "*" }] })  # want high
        }
        resource "aws_iam_policy" "developer" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", NotAction = ["iam:*", "account:*"], Resource = "*" }] })
        }
      - |
        resource "aws_iam_role_policy" "worker" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", Action = ["logs:*", "s3:*"], Resource = "*" }] })  # want medium
        }
        resource "aws_iam_role_policy_attachment" "worker" {
          policy_arn = "arn:${var.partition}:iam::aws:policy/AdministratorAccess"  # want medium
        }
        resource "aws_iam_role_policy_attachment" "break_glass" {
          policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess"  # want low
        }
      - |
        resource "aws_iam_role_policy_attachment" "thumbnails" {
          policy_arn = "arn:aws:iam::aws:policy/AmazonS3FullAccess"  # want medium
        }
        resource "aws_iam_group_policy" "admins" {
          policy = jsonencode({ Statement = [{ Action = "*", Resource = "*" }] })  # want low
        }
        resource "aws_iam_role_policy" "admin" {
          policy = jsonencode({ Statement = [{ Action = "*", Resource = "*" }] })  # want medium
        }
        resource "aws_iam_role_policy" "scheduler" {
          policy = jsonencode({ Statement = [{ Action = ["ecs:RunTask", "iam:PassRole"], Resource = "*" }] })  # want medium
        }
        resource "aws_iam_role_policy" "uploads" {
          policy = jsonencode({ Statement = [{ Action = "s3:*", Resource = "arn:aws:s3:::*" }] })  # want medium
        }
      - |
        resource "google_project_iam_member" "worker" {
          role   = "roles/editor"  # want medium
          member = "serviceAccount:${google_service_account.worker.email}"
        }
        resource "google_project_iam_member" "owner" {
          role   = "roles/owner"  # want medium
          member = "serviceAccount:web@shop.iam.gserviceaccount.com"
        }
        resource "aws_iam_role_policy_attachment" "admin" {
          role       = aws_iam_role.thumbnails.name
          policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess"  # want medium
        }
        resource "azurerm_role_definition" "worker" {
          permissions { actions = ["*"] }  # want high
        }
        resource "azurerm_role_assignment" "worker" {
          scope                = data.azurerm_subscription.current.id
          role_definition_name = "Owner"  # want medium
          principal_id         = azurerm_user_assigned_identity.worker.principal_id
        }
    quiet:
      - |
        data "aws_iam_policy_document" "debug" {
          statement = [{ actions = ["*"], resources = ["*"] }]
        }
        resource "aws_iam_policy" "debug" {
          count  = 0
          policy = data.aws_iam_policy_document.debug.json
        }
      - |
        resource "aws_iam_policy" "boundary" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "*", Resource = "*" }] })
        }
        resource "aws_iam_policy" "locked" {
          policy = jsonencode({ Statement = [
            { Effect = "Deny", Action = "*", Resource = "*" },
            { Effect = "Allow", Action = "s3:*", Resource = aws_s3_bucket.own.arn },
            { Effect = "Allow", Action = "iam:PassRole", Resource = aws_iam_role.task.arn },
            { Effect = "Allow", Action = "ec2:Describe*", Resource = "*" },
          ] })
        }
        resource "aws_kms_key" "orders" {
          policy = jsonencode({ Statement = [{ Effect = "Allow", Principal = { AWS = local.account }, Action = "kms:*", Resource = "*" }] })
        }
        resource "google_project_iam_member" "team" {
          role   = "roles/owner"
          member = "group:platform@shop.test"
        }
