id: open-row-policy
title: Supabase policy that lets anyone write
severity: high
cwe: [863, 284]
languages: [sql]
check: open-row-policy
lesson:
  why: >-
    Policies add up, so one that is always true undoes all others. Its name decides nothing:
    without a `to` clause it is for every visitor. The service role needs no policy, as it
    passes row security anyway.
  fix:
    - Compare the row's owner with `auth.uid()`.
    - Drop a policy that was meant for the server.
  links:
    - https://supabase.com/docs/guides/database/postgres/row-level-security
    - https://www.postgresql.org/docs/current/sql-createpolicy.html
examples:
  - language: sql
    path: supabase/migrations/002_notes.sql
    files: {supabase/migrations/003_mend.sql: 'drop policy if exists "for now" on public.notes;'}
    bad: |
      create policy "Owners edit" on notes for update using (true); -- want high
    good: |
      create policy "Owners edit" on notes for update to authenticated using (auth.uid() = owner);
    fires:
      - |
        CREATE POLICY "Server" ON "public"."notes" AS PERMISSIVE FOR ALL TO public USING ((true)) WITH CHECK (true); -- want high
        create policy either on notes for delete to anon using (auth.uid() = owner or 1 = 1); -- want high
        create policy members on notes for delete using ((select auth.role()) = 'authenticated'::text); -- want medium
        create policy adds on notes for insert with check (true); -- want medium
        create policy files on storage.objects for delete using (bucket_id = 'avatars'); -- want high
      - |
        create table drafts (id int);
        alter table drafts add column user_id uuid;
        create policy team on drafts to authenticated using (true); -- want medium
      - |
        create policy own on notes using (auth.uid() = owner);
        alter policy own on notes using (true); -- want
    quiet:
      - |
        create policy reads on notes for select using (true);
        create policy server on notes to service_role using (true);
        create policy adds on notes for insert to authenticated with check (true);
        create policy own on notes for update using (true and auth.uid() = owner) with check (true);
        create policy "using (true)" on notes using (owner = auth.uid());
        create policy joins on waitlist for insert to anon with check (true);
        create policy "for now" on notes using (true);
      - |
        create table tags (id int, name text);
        alter table tags owner to postgres;
        create policy team on tags to authenticated using (true);
      - |
        create policy base on notes using (true);
        create policy tenant on notes as restrictive using (tenant = current_tenant());
