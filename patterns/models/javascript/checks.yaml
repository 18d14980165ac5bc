library: Checks that give a promise, and queries that give whole rows
docs:
  - https://github.com/kelektiv/node.bcrypt.js#with-promises
  - https://github.com/panva/jose
  - https://authjs.dev/getting-started/session-management/get-session
  - https://www.prisma.io/docs/orm/prisma-client/queries/select-fields
  - https://mongoosejs.com/docs/queries.html
rows:
  - label: async-check
    name:
      - "{bcrypt,bcryptjs,bcrypt-ts,@node-rs/bcrypt,?.bcrypt}.compare"
      - "{argon2,@node-rs/argon2,@node-rs/bcrypt,?.argon2,global.Bun.password,?.subtle,hono/jwt,@octokit/webhooks-methods}.verify"
      - "jose.{jwtVerify,compactVerify,jwtDecrypt}"
      - "{next-auth{,/next}.getServerSession,next-auth/jwt.getToken,next-auth/react.getSession,next-auth.auth,@clerk/nextjs/server.currentUser}"
      - "?.{constructEventAsync,verifyIdToken,verifySessionCookie}"
  - label: whole-rows
    name: "?.{find,findAll,findOne,findById,findByPk,findOneBy,findMany,findFirst,findUnique,findFirstOrThrow,findUniqueOrThrow,create,update,upsert}"
