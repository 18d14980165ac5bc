id: open-admin-port
title: An administrative or database port is open to the internet
severity: high
confidence: medium
cwe: [284, 668]
languages: [terraform]
check: open-admin-port
lesson:
  why: >-
    Every public address is scanned within minutes. A login or a database that answers there
    faces guessed passwords and each new flaw in its server, before anyone can patch it.
  fix:
    - Admit only the address ranges, or the security group, that need the port.
    - For people, use the provider's tunnel (Session Manager, Identity-Aware Proxy, Azure Bastion) or a VPN, and close the port.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Network_Segmentation_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/284.html
examples:
  - language: terraform
    bad: |
      resource "aws_vpc_security_group_ingress_rule" "db" {
        ip_protocol = "tcp"
        from_port   = 5432
        to_port     = 5432
        cidr_ipv4   = "0.0.0.0/0"  # want high
      }
    good: |
      resource "aws_vpc_security_group_ingress_rule" "db" {
        ip_protocol                  = "tcp"
        from_port                    = 5432
        to_port                      = 5432
        referenced_security_group_id = aws_security_group.app.id
      }
    fires:
      - |
        resource "aws_security_group_rule" "all" {
          type             = "ingress"
          protocol         = -1
          from_port        = 0
          to_port          = 0
          ipv6_cidr_blocks = concat(var.offices, ["::/0"])  # want high
        }
        resource "aws_security_group" "sftp" {
          ingress = [{ protocol = "tcp", from_port = 22, to_port = 22, cidr_blocks = ["0.0.0.0/0"] }]  # want low
        }
      - |
        resource "google_compute_firewall" "admin" {
          source_ranges = ["0.0.0.0/0"]  # want high
          allow {
            protocol = "tcp"
            ports    = ["443", "3380-3390"]
          }
        }
        resource "google_compute_network_firewall_policy_rule" "any" {
          action    = "allow"
          direction = "INGRESS"
          match {
            src_ip_ranges = ["0.0.0.0/0"]  # want high
            layer4_configs { ip_protocol = "all" }
          }
        }
      - |
        resource "azurerm_network_security_group" "vm" {
          security_rule {
            direction               = "Inbound"
            access                  = "Allow"
            protocol                = "Tcp"
            destination_port_ranges = [22, 80]
            source_address_prefix   = "Internet"  # want medium
          }
        }
      - |
        resource "google_compute_firewall" "login" {
          source_ranges = ["0.0.0.0/0"]  # want low
          target_tags   = ["bastion"]
          allow = [{ protocol = "tcp", ports = [22] }]
        }
        resource "google_compute_firewall" "docker" {
          source_ranges = ["0.0.0.0/0"]  # want low
          allow = [{ protocol = "tcp", ports = [2376] }]
        }
        resource "google_compute_firewall" "builds" {
          source_ranges = ["0.0.0.0/0"]  # want medium
          allow = [{ protocol = "tcp", ports = [5986] }]
        }
      - |
        resource "aws_security_group" "accepted" {
          #checkov:skip=CKV_AWS_24:keys only
          ingress = [{ protocol = "tcp", from_port = 22, to_port = 22, cidr_blocks = ["0.0.0.0/0"] }]  # want low
        }
        #tfsec:ignore:aws-ec2-no-public-ingress-sgr
        resource "aws_security_group" "web" {
          ingress = [{ protocol = "tcp", from_port = 22, to_port = 22, cidr_blocks = ["0.0.0.0/0"] }]  # want medium
        }
        #trivy:ignore:AVD-AWS-0107
        resource "aws_vpc_security_group_ingress_rule" "accepted" {
          from_port = 22
          to_port   = 22
          cidr_ipv4 = "0.0.0.0/0"  # want low
        }
        #trivy:ignore:AVD-AWS-0107
        resource "aws_vpc_security_group_ingress_rule" "db" {
          from_port = 5432
          to_port   = 5432
          cidr_ipv4 = "0.0.0.0/0"  # want high
        }
      - |
        module "cache" {
          source              = "terraform-aws-modules/security-group/aws"
          ingress_cidr_blocks = ["0.0.0.0/0"]  # want high
          ingress_rules       = ["https-443-tcp", "redis-tcp"]
        }
        module "desk" {
          source                   = "terraform-aws-modules/security-group/aws"
          ingress_with_cidr_blocks = [{ rule = "rdp-tcp", cidr_blocks = "10.0.0.0/8,0.0.0.0/0" }]  # want high
        }
        module "login" {
          source              = "terraform-aws-modules/security-group/aws//modules/ssh"
          ingress_cidr_blocks = ["0.0.0.0/0"]  # want medium
        }
    quiet:
      - |
        resource "aws_security_group" "web" {
          ingress = [
            { protocol = "tcp", from_port = 80, to_port = 80, cidr_blocks = ["0.0.0.0/0"] },
            { protocol = "tcp", from_port = 22, to_port = 22, cidr_blocks = ["10.0.0.0/8"] },
            { protocol = "tcp", from_port = var.port, to_port = var.port, cidr_blocks = ["0.0.0.0/0"] },
            { protocol = "icmp", from_port = -1, to_port = -1, cidr_blocks = ["0.0.0.0/0"] },
          ]
          egress {
            protocol    = "-1"
            cidr_blocks = ["0.0.0.0/0"]
          }
        }
      - |
        resource "google_compute_firewall" "closed" {
          source_ranges = ["0.0.0.0/0"]
          deny { protocol = "all" }
        }
        resource "google_compute_firewall" "off" {
          disabled      = true
          source_ranges = ["0.0.0.0/0"]
          allow { protocol = "all" }
        }
      - |
        resource "azurerm_network_security_rule" "closed" {
          direction              = "Inbound"
          access                 = "Deny"
          protocol               = "*"
          destination_port_range = "*"
          source_address_prefix  = "*"
        }
