id: bundled-secret
title: Secret under a prefix that is sent to browsers
severity: high
cwe: [200, 522]
languages: [javascript, typescript, vue, svelte, astro, dotenv, yaml, toml, dockerfile, shell]
check: bundled-secret
text:
  - id: any
    in: code
    keywords: &prefixes [PUBLIC_, VITE_, REACT_APP_, VUE_APP_, GATSBY_]
    regex: '\b(?:(?:NEXT_|NUXT_|EXPO_)?PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_[A-Z0-9_]+\b'
  # Credentials that have no form for browsers, whatever they are called.
  - in: code
    keywords: *prefixes
    regex: '\b(?:(?:NEXT_|NUXT_|EXPO_)?PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_(?:[A-Z0-9]+_)*(?:SERVICE_ROLE(?:_KEY)?|(?:SUPABASE_SERVICE|PRIVATE|MASTER|ADMIN|ADMIN_API|SERVICE_ACCOUNT)_KEY|(?:OPEN_?AI|ANTHROPIC|CLAUDE|GROQ|MISTRAL|DEEPSEEK|OPENROUTER|GEMINI|COHERE|REPLICATE|ELEVEN_?LABS|PINECONE|RESEND|SENDGRID|MAILGUN)_(?:API_)?(?:KEY|TOKEN)|(?:GITHUB|GITHUB_ACCESS|BOT|TWILIO_AUTH|SENTRY_AUTH|ADMIN|WRITE|MANAGEMENT)_TOKEN|(?:POSTGRES|MONGO|MONGODB)_UR[LI]|CONNECTION_STRING)\b'
  # A value that is a server's key or a database's password, under any name.
  - in: code
    keywords: *prefixes
    regex: '\b(?P<at>(?:(?:NEXT_|NUXT_|EXPO_)?PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_[A-Z0-9_]+)[ \t]*[=:][ \t]*["'']?(?:[sr]k_(?:live|test)_|sk-|sb_secret_|whsec_|(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?)://[^:/\s]+:)'
lesson:
  why: >-
    Next.js, Vite, Expo and their kin paste every variable with their public prefix into the
    JavaScript that they build. Anyone who opens the page or unpacks the app can read it, and
    use it as the server would.
  fix:
    - Take the prefix off, and read the variable only in code that runs on the server.
    - Have the browser call a route of yours that holds the key.
    - Replace the secret if a build with it was ever published.
  links:
    - https://nextjs.org/docs/app/guides/environment-variables
    - https://vite.dev/guide/env-and-mode
    - https://cwe.mitre.org/data/definitions/200.html
examples:
  - language: typescript
    bad: |
      const stripe = new Stripe(process.env.NEXT_PUBLIC_STRIPE_SECRET_KEY); // want high
    good: |
      const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
    fires:
      - |
        const admin = createClient(url, import.meta.env.VITE_SUPABASE_SERVICE_ROLE_KEY); // want high
        const again = import.meta.env.VITE_SUPABASE_SERVICE_ROLE_KEY;
        const { EXPO_PUBLIC_OPENAI_API_KEY } = process.env; // want
        const password = process.env["REACT_APP_ADMIN_PASSWORD"]; // want
      - 'import { PUBLIC_JWT_SECRET } from "$env/static/public"; // want'
    quiet:
      - |
        loadStripe(process.env.NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY);
        createClient(process.env.NEXT_PUBLIC_SUPABASE_URL, process.env.NEXT_PUBLIC_SUPABASE_ANON_KEY);
        const { VITE_FIREBASE_API_KEY, VITE_MAPBOX_TOKEN, VITE_FIREBASE_DATABASE_URL, VITE_RECAPTCHA_SITE_KEY } = import.meta.env;
        const byPassword = process.env.NEXT_PUBLIC_AUTH_PASSWORD === "true", least = process.env.NEXT_PUBLIC_PASSWORD_MIN_LENGTH;
      - 'const key = process.env.PUBLIC_API_SECRET, invite = process.env.INVITE_SECRET; // not VITE_JWT_SECRET'
      - 'throw new Error("Rename NEXT_PUBLIC_JWT_SECRET");'
  - language: dotenv
    path: .env.production
    files: {package.json: '{"devDependencies": {"astro": "5.0.0"}}'}
    fires:
      - |
        NUXT_PUBLIC_CLIENT_SECRET=  # want
        GATSBY_STRIPE_KEY=sk_test_changeme  # want
        PUBLIC_DB_PASSWORD=${DB_PASSWORD}  # want
    quiet:
      - |
        # VITE_JWT_SECRET=
        NEXT_PUBLIC_CLERK_PUBLISHABLE_KEY=pk_test_changeme
        NEXT_PUBLIC_AUTH_PASSWORD=true
        NEXT_PUBLIC_DISABLE_PASSWORD=
