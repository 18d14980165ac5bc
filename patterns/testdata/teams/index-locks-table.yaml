id: team-index-locks-table
title: Index built under a lock
severity: medium
message: Build the index CONCURRENTLY, or writes wait for it.
files: ["**/migrations/**/*.sql"]
text: {keywords: [index], regex: '(?i)create\s+(unique\s+)?index', except: '(?i)concurrently', in: code}
examples:
  - language: sql
    path: db/migrations/0002_orders.sql
    bad: "CREATE INDEX orders_user ON orders (user_id); -- want"
    good: "CREATE INDEX CONCURRENTLY orders_user ON orders (user_id);"
    quiet: ["-- create index later"]
