id: public-storage
title: A storage bucket is open to everyone
severity: high
confidence: medium
cwe: [732, 284]
languages: [terraform]
check: public-storage
lesson:
  why: >-
    Buckets' names are guessed and listed by anyone who cares to. All that is ever put in a
    public one is published, and one that takes writes can be emptied, or made to serve malware.
  fix:
    - Keep the bucket private, and grant access to the roles that need it.
    - Hand out single files through signed URLs, or serve them through a CDN that alone may read the bucket.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Secure_Cloud_Architecture_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/732.html
examples:
  - language: terraform
    bad: |
      resource "aws_s3_bucket_acl" "invoices" {
        bucket = aws_s3_bucket.invoices.id
        acl    = "public-read"  # want high
      }
    good: |
      resource "aws_s3_bucket_acl" "invoices" {
        bucket = aws_s3_bucket.invoices.id
        acl    = "private"
      }
    fires:
      - |
        resource "aws_s3_bucket_policy" "files" {
          policy = jsonencode({ Statement = [{
            Effect    = "Allow"
            Principal = "*"  # want medium
            Action    = "s3:GetObject"
            Resource  = "${aws_s3_bucket.files.arn}/*"
          }] })
        }
        resource "aws_s3_bucket_policy" "builds" {
          policy = jsonencode({ Statement = { Principal = "*", Action = "s3:GetObject", Resource = "${var.arn}/index/*" } })  # want low
        }
        resource "aws_s3_bucket_acl" "site" {
          access_control_policy {
            grant {
              permission = "WRITE"
              grantee { uri = "http://acs.amazonaws.com/groups/global/AllUsers" }  # want high
            }
          }
        }
      - |
        resource "aws_s3_bucket" "shop" {}
        resource "aws_s3_bucket_website_configuration" "shop" { bucket = aws_s3_bucket.shop.id }
        resource "aws_s3_bucket_policy" "shop" {
          bucket = aws_s3_bucket.shop.id
          policy = data.aws_iam_policy_document.read.json
        }
        data "aws_iam_policy_document" "read" {
          statement {
            actions = ["s3:GetObject"]
            principals { identifiers = ["*"] }  # want low
          }
        }
      - |
        resource "aws_s3_bucket" "feeds" {
          policy = jsonencode({ Statement = { Principal = "*", Action = "s3:GetObject" } })  # want low
        }
        resource "aws_s3_bucket" "receipts" {
          policy = jsonencode({ Statement = { Principal = "*", Action = "s3:GetObject" } })  # want high
        }
        resource "aws_s3_bucket_public_access_block" "lifted" {
          for_each            = toset([aws_s3_bucket.feeds.id, aws_s3_bucket.receipts.id])
          block_public_policy = false
        }
      - |
        resource "google_storage_bucket_iam_member" "drop" {
          role   = "roles/storage.objectAdmin"
          member = "allAuthenticatedUsers"  # want high
        }
        resource "google_storage_bucket_acl" "assets" {
          role_entity = ["READER:allUsers"]  # want low
        }
        resource "azurerm_storage_container" "backups" {
          container_access_type = "blob"  # want high
        }
        resource "aws_s3_bucket" "status" {
          bucket = "status.example.org"
          acl    = "public-read"  # want low
        }
        module "scans" {
          source = "terraform-aws-modules/s3-bucket/aws"
          acl    = "public-read"  # want medium
        }
    quiet:
      - |
        resource "aws_s3_bucket" "files" { acl = "public-read" }
        resource "aws_s3_bucket_public_access_block" "files" {
          bucket             = aws_s3_bucket.files.id
          ignore_public_acls = true
        }
      - |
        resource "aws_s3_bucket_policy" "files" {
          policy = jsonencode({ Statement = [
            { Effect = "Deny", Principal = "*", Action = "s3:*", Condition = { Bool = { "aws:SecureTransport" = false } } },
            { Effect = "Allow", Principal = "*", Action = "s3:*", Condition = { StringEquals = { "aws:SourceVpce" = var.endpoint } } },
          ] })
        }
      - |
        resource "aws_vpc_endpoint" "s3" { policy = data.aws_iam_policy_document.through.json }
        data "aws_iam_policy_document" "through" {
          statement {
            actions = ["s3:*"]
            principals { identifiers = ["*"] }
          }
        }
      - |
        resource "azurerm_storage_account" "shop" { allow_nested_items_to_be_public = false }
        resource "azurerm_storage_container" "files" {
          storage_account_id    = azurerm_storage_account.shop.id
          container_access_type = "blob"
        }
