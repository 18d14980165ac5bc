id: missing-row-security
title: Supabase table without row security
severity: high
cwe: [862, 284]
languages: [sql]
check: missing-row-security
lesson:
  why: >-
    Supabase serves every table of the public schema over HTTP, to a key that is in every
    visitor's browser. Until row security is on, that key can read, change and delete all rows,
    whatever policies the table has.
  fix:
    - Enable row level security in the migration that creates the table.
    - Add a policy for each thing that users may do. A table that only the server uses needs none.
  links:
    - https://supabase.com/docs/guides/database/postgres/row-level-security
    - https://cwe.mitre.org/data/definitions/862.html
examples:
  - language: sql
    path: supabase/migrations/002_notes.sql
    bad: |
      create table notes (id uuid primary key, owner uuid, body text); -- want high
    good: |
      create table notes (id uuid primary key, owner uuid, body text);
      alter table notes enable row level security;
      create policy own on notes using (auth.uid() = owner);
    fires:
      - |
        CREATE TABLE IF NOT EXISTS "public"."Notes" (body text default 'it''s; -- fine'); -- want
        alter table notes enable row level security;
        -- alter table "Notes" enable row level security;
        /* /* nested */ alter table "Notes" enable row level security; */
        create function later() returns void as $body$ alter table "Notes" enable row level security; $body$ language sql;
      - |
        create table notes (id int);
        alter table notes enable row level security;
        alter table only public.notes disable row level security; -- want
      - |
        create table notes (id int); -- want
        revoke all on notes from anon;
    quiet:
      - |
        create table private.keys (id int);
        create temporary table scratch (id int);
        create function make() returns void as $$ begin create table made (id int); end $$ language plpgsql;
        select 'create table quoted (id int);', E'\'; create table escaped (id int);';
      - |
        create table drafts (id int);
        alter table drafts rename to notes;
        alter table public.NOTES add column body text, enable row level security;
        create table old (id int);
        drop table if exists older, old cascade;
        create table jobs (id int);
        revoke all on table jobs from anon, authenticated;
      - |
        create table notes (id int);
        do $$ begin if true then alter table notes enable row level security; end if; end $$;
      - |
        create table notes (id int);
        do $$ declare t text; begin
          for t in select tablename from pg_tables loop execute format('alter table %I enable row level security', t); end loop;
        end $$;
  - language: sql
    path: supabase/migrations/002_notes.sql
    files:
      supabase/migrations/001_start.sql: "alter table early enable row level security;"
      supabase/migrations/003_secure.sql: "alter table notes enable row level security;"
    fires: ["create table early (id int); -- want"]
    quiet: ["create table notes (id int);"]
  - language: sql
    path: supabase/migrations/002_notes.sql
    files: {supabase/config.toml: "[api]\nenabled = false"}
    quiet: ["create table notes (id int);"]
  - language: sql
    path: db/schema.sql
    fires: ["create table notes (owner uuid references auth.users); -- want medium"]
    quiet: ["create table notes (owner uuid references users);"]
  - language: sql
    path: db/schema.sql
    quiet: ["create table auth.users (id uuid); create table notes (owner uuid references auth.users);"]
