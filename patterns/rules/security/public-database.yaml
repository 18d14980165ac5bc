id: public-database
title: A database can be reached from the internet
severity: high
confidence: medium
cwe: [668, 284]
languages: [terraform]
check: public-database
lesson:
  why: >-
    A database on the internet has only its password between its data and everyone. One leaked
    connection string is then enough, from anywhere.
  fix:
    - Give it a private address, and connect from inside the network or through the provider's proxy.
    - If it must be public, admit only the addresses of its clients.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Database_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/668.html
examples:
  - language: terraform
    bad: |
      resource "aws_db_instance" "orders" {
        publicly_accessible = true  # want medium
      }
    good: |
      resource "aws_db_instance" "orders" {
        db_subnet_group_name = aws_db_subnet_group.private.name
      }
    fires:
      - |
        resource "google_sql_database_instance" "orders" {
          settings {
            ip_configuration {
              authorized_networks { value = "0.0.0.0/0" }  # want high
            }
          }
        }
        resource "google_bigquery_dataset" "orders" {
          access { special_group = "allAuthenticatedUsers" }  # want medium
        }
        resource "azurerm_mssql_firewall_rule" "all" {
          start_ip_address = "0.0.0.0"
          end_ip_address   = "255.255.255.255"  # want high
        }
        resource "aws_db_snapshot" "orders" {
          shared_accounts = ["all"]  # want high
        }
        resource "aws_opensearch_domain" "logs" {
          access_policies = jsonencode({ Statement = { Effect = "Allow", Principal = { AWS = "*" }, Action = "es:*" } })  # want high
        }
      - |
        resource "aws_db_instance" "orders" {
          publicly_accessible    = true  # want low
          vpc_security_group_ids = [aws_security_group.office.id]
        }
        resource "aws_security_group" "office" {
          ingress { cidr_blocks = ["198.51.100.0/24"] }
        }
    quiet:
      - |
        resource "aws_db_instance" "orders" { publicly_accessible = var.public }
        resource "azurerm_mssql_firewall_rule" "azure" {
          start_ip_address = "0.0.0.0"
          end_ip_address   = "0.0.0.0"
        }
        resource "aws_opensearch_domain" "logs" {
          vpc_options { subnet_ids = var.subnets }
          access_policies = jsonencode({ Statement = { Effect = "Allow", Principal = { AWS = "*" }, Action = "es:*" } })
        }
