id: check-not-awaited
title: Asynchronous check that is not awaited
severity: high
cwe: [287, 863, 252]
languages: [python, javascript, typescript, java, csharp]
check: check-not-awaited
lesson:
  why: >-
    An asynchronous function gives a promise or a coroutine at once, and its answer later. As a
    condition that always counts as true, so every password fits and every caller is let in.
    As a statement it cannot stop the code after it.
  fix:
    - Await the call, or chain the protected work onto its result.
    - Add a test in which the check must say no.
  links:
    - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/await
    - https://docs.python.org/3/library/asyncio-dev.html#detect-never-awaited-coroutines
    - https://cwe.mitre.org/data/definitions/287.html
examples:
  - language: javascript
    setup: |
      import bcrypt from "bcrypt";
      import { jwtVerify } from "jose";
      import { auth, isAdmin, isOwner, matchesPassword, requireAdmin, checkSession } from "./guards";
    files:
      guards.js: |
        import bcrypt from "bcrypt";
        import NextAuth from "next-auth";
        export const { auth } = NextAuth({});
        export async function isAdmin(id) { return (await roles.of(id)).includes("admin"); }
        export function isOwner(user, note) { return note.owner === user.id; }
        export function matchesPassword(user, given) { return bcrypt.compare(given, user.hash); }
        export const requireAdmin = async (id) => { if (!(await isAdmin(id))) throw new Error("no"); };
        export async function checkSession() { try { if (!(await ping())) throw new Error("gone"); } catch { showBanner(); } }
    bad: |
      async function signIn(user, password) {
        if (!bcrypt.compare(password, user.hash)) throw new Error("wrong password"); // want high
      }
    good: |
      async function signIn(user, password) {
        if (!(await bcrypt.compare(password, user.hash))) throw new Error("wrong password");
      }
    fires:
      - |
        async function drop(user, note, password) {
          const fits = matchesPassword(user, password); // want
          if (!user || !fits) return;
          if (isOwner(user, note) || isAdmin(user.id)) await note.remove(); // want
        }
      - |
        async function purge(user, token) {
          requireAdmin(user.id); // want
          jwtVerify(token, key); // want
          await notes.removeAll();
        }
      - |
        export async function POST() {
          const session = auth(); // want
          return session === null ? refuse() : purge();
        }
    quiet:
      - |
        async function drop(user, note, password) {
          await requireAdmin(user.id);
          if (!bcrypt.compareSync(password, user.hash) || !isOwner(user, note)) return;
          if (await (note.shared ? isAdmin(user.id) : matchesPassword(user, password))) await note.remove();
          bcrypt.compare(password, user.hash, done);
          checkSession();
          return user && isAdmin(user.id);
        }
      - |
        async function drop(user) {
          let answer = isAdmin(user.id);
          if (answer && (await answer)) remove();
          isAdmin(user.id).then((yes) => yes && remove());
          onStart(() => { requireAdmin(user.id); });
          start();
        }
  - language: typescript
    fires:
      - |
        interface Policy { canEdit(id: string): Promise<boolean> }
        function edit(policy: Policy, id: string) {
          if (policy.canEdit(id)) save(id); // want
        }
    quiet:
      - |
        interface Policy { canEdit(id: string): boolean | Promise<boolean> }
        function edit(policy: Policy, id: string) { if (policy.canEdit(id)) save(id); }
  - language: python
    setup: |
      async def is_admin(user):
          return "admin" in await roles.of(user)

      async def require_admin(user):
          if not await is_admin(user):
              raise PermissionError()
    bad: |
      async def purge(user):
          if is_admin(user):  # want high
              await notes.clear()
    good: |
      async def purge(user):
          if await is_admin(user):
              await notes.clear()
    fires:
      - |
        async def purge(user, password):
            require_admin(user)  # want
            assert user.acheck_password(password)  # want
            await notes.clear()
    quiet:
      - |
        @async_to_sync
        async def has_access(user):
            return await is_admin(user)

        async def purge(user):
            if has_access(user) and all(await asyncio.gather(is_admin(user), require_admin(user))):
                await notes.clear()
  - language: csharp
    setup: |
      using System;
      class Shop {
      async Task RequireAdminAsync(User user) { if (!await roles.IsAdminAsync(user)) throw new UnauthorizedAccessException(); }
    closing: "}"
    bad: |
      async Task Purge(User user) {
          RequireAdminAsync(user); // want high
          await notes.ExecuteDeleteAsync();
      }
    good: |
      async Task Purge(User user) {
          await RequireAdminAsync(user);
          await notes.ExecuteDeleteAsync();
      }
  - language: java
    setup: |
      import reactor.core.publisher.Mono;
      class Notes {
        Mono<Void> requireAdmin(User user) { return user.isAdmin() ? Mono.empty() : Mono.error(new SecurityException()); }
    closing: "}"
    bad: |
      Mono<Void> purge(User user) {
          requireAdmin(user); // want high
          return notes.deleteAll();
      }
    good: |
      Mono<Void> purge(User user) {
          return requireAdmin(user).then(notes.deleteAll());
      }
  - language: javascript
    setup: 'async function updateCurrentUser(name) { if (!name) throw new Error("no name"); }'
    quiet: ['function rename(name) { updateCurrentUser(name); close(); }']
