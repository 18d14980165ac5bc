id: team-query-without-tenant
title: Query is not limited to a tenant
severity: high
message: "This reads every tenant's `{MODEL}`."
pattern:
  - language: javascript
    code: prisma.$MODEL.findMany(...)
    not: ["prisma.$MODEL.findMany({where: {tenantId: $_, ...}, ...})"]
examples:
  - language: typescript
    setup: 'import { prisma } from "./db";'
    bad: "const all = await prisma.invoice.findMany({ where: { paid: false } }); // want"
    good: "const all = await prisma.invoice.findMany({ where: { paid: false, tenantId }, take: 20 });"
    fires: ["await prisma.invoice.findMany(); // want"]
