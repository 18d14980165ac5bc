id: hardcoded-token
title: A provider's token in the project's files
severity: critical
cwe: [798]
in_tests: keep
message: "{name} is written here, where everyone with a copy of the project can use it."
check: provider-token
# Above a matcher stands the provider's own page, or GitHub repository and file, that confirms it.
# "format" confirms prefix and length, by a statement, a generator or a full sample; "prefix" only
# the prefix. A matcher with neither is unconfirmed.
text:
  ## Clouds and hosting
  # format: awsdocs/iam-user-guide, doc_source/reference_identifiers.md and id_credentials_access-keys.md
  - {name: An AWS access key ID, keywords: [AKIA, ASIA, ABIA, ACCA], except: '[?&;](?:X-Amz-Credential|AWSAccessKeyId|SubscriptionId)=A', regex: '\b(?P<secret>(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16})\b'}
  # format: awsdocs/iam-user-guide, doc_source/id_credentials_access-keys.md
  - {name: An AWS secret access key, keywords: [secret_access_key, secretaccesskey, aws_secret], verify: random, regex: '(?i:secret_?access_?key|aws_secret(?:_key)?)["''\]]*\s*(?::=|=>|[:=])\s*["'']?(?P<secret>[A-Za-z0-9+/]{40})(?:[^A-Za-z0-9/+=_(-]|$)'}
  - {name: An Amazon Bedrock API key, keywords: [ABSKQmVk], regex: '\b(?P<secret>ABSKQmVkcm9ja0FQSUtleS[A-Za-z0-9+/]{60,}={0,2})'}
  # prefix: aws/aws-bedrock-token-generator-python, README.md
  - {name: A short-term Amazon Bedrock API key, keywords: [bedrock-api-key-], regex: '\b(?P<secret>bedrock-api-key-[A-Za-z0-9+/]{100,}={0,2})'}
  # format: https://cloud.google.com/docs/authentication/api-keys
  - {name: A Google API key, keywords: [AIza], regex: '\b(?P<secret>AIza[A-Za-z0-9_-]{35})(?:[^\w-]|$)'}
  - {name: A Gemini API key, keywords: [AQ.A], verify: random, regex: '(?:^|[^\w.-])(?P<secret>AQ\.A[\w-]{40,})'}
  - {name: A Google OAuth client secret, keywords: [GOCSPX-], regex: '\b(?P<secret>GOCSPX-[A-Za-z0-9_-]{28})'}
  - {name: A Google OAuth access token, keywords: [ya29.], regex: '\b(?P<secret>ya29\.[A-Za-z0-9_.-]{60,})'}
  # format: Azure/Azurite, README.md
  - {name: An Azure storage account key, keywords: [AccountKey=], regex: 'AccountKey=(?P<secret>[A-Za-z0-9+/]{86}==)'}
  # format: https://docs.microsoft.com/en-us/azure/service-bus-messaging/service-bus-sas
  - {name: An Azure shared access key, keywords: [SharedAccessKey=], regex: 'SharedAccessKey=(?P<secret>[A-Za-z0-9+/]{43}=)'}
  - {name: A Microsoft Entra client secret, keywords: ['7Q~', '8Q~'], regex: '(?:^|[^\w.~-])(?P<secret>[\w.~-]{3}[78]Q~[\w.~-]{31,34})'}
  - {name: An Azure service key, keywords: [JQQJ9], regex: '\b(?P<secret>[A-Za-z0-9]{52}JQQJ9[9DH][A-Za-z0-9]{26}(?:[A-Za-z0-9]{4}|[A-Za-z0-9]{2})?)\b'}
  # prefix: microsoft/security-utilities, src/Microsoft.Security.Utilities.Core/IdentifiableMetadata.cs
  - {name: An Azure storage or database key, keywords: [+ASt, ACDb, +ABa, +AMC], regex: '(?:^|[^A-Za-z0-9+/])(?P<secret>[A-Za-z0-9+/]{76}(?:\+(?:ASt|ABa|AMC)|ACDb)[A-Za-z0-9+/]{6}==)'}
  # prefix: microsoft/security-utilities, src/Microsoft.Security.Utilities.Core/IdentifiableMetadata.cs
  - {name: An Azure Functions key, keywords: [AzFu], regex: '(?:^|[^\w-])(?P<secret>[\w-]{44}AzFu[\w-]{6})(?:==|%3D)'}
  # prefix: microsoft/security-utilities, src/Microsoft.Security.Utilities.Core/IdentifiableMetadata.cs
  - {name: An Azure Container Registry key, keywords: [+ACR], regex: '(?:^|[^A-Za-z0-9+/])(?P<secret>[A-Za-z0-9+/]{42}\+ACR[A-Za-z0-9+/]{6})(?:[^A-Za-z0-9+/]|$)'}
  - {name: An Alibaba Cloud access key ID, keywords: [LTAI], regex: '\b(?P<secret>LTAI[A-Za-z0-9]{16,20})\b'}
  # format: https://yandex.cloud/en/docs/iam/concepts/authorization/access-key
  - {name: A Yandex Cloud secret key, keywords: [secret], regex: '\b(?P<secret>YC[\w-]{38})(?:[^\w+/=-]|$)'}
  # prefix: digitalocean/openapi, specification/DigitalOcean-public.v2.yaml
  - {name: A DigitalOcean token, keywords: [dop_v1_, doo_v1_, dor_v1_], regex: '\b(?P<secret>do[por]_v1_[0-9a-f]{64})\b'}
  - {name: A Cloudflare origin CA key, keywords: [v1.0-], regex: '\b(?P<secret>v1\.0-[0-9a-f]{24}-[0-9a-f]{146})\b'}
  # format: cloudflare/cloudflare-go, README.md
  - {name: A Cloudflare API token, keywords: [cloudflare_api_token, cf_api_token], verify: random, regex: '(?i:(?:cloudflare|cf)_api_token)["''\]]*\s*(?::=|=>|[:=])\s*["'']?(?P<secret>[A-Za-z0-9_-]{40})(?:[^A-Za-z0-9/+=_(-]|$)'}
  # format: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  - {name: A Cloudflare credential, keywords: [cfk_, cfut_, cfat_], regex: '\b(?P<secret>cf(?:k|ut|at)_[A-Za-z0-9]{40,})\b'}
  # format: https://devcenter.heroku.com/articles/oauth
  - {name: A Heroku token, keywords: [HRKU-], regex: '\b(?P<secret>HRKU-[A-Za-z0-9_-]{36,})'}
  # prefix: superfly/macaroon, format.go
  - {name: A Fly.io token, keywords: [fo1_, fm2_, fm1r_, fm1a_], regex: '\b(?P<secret>fo1_[A-Za-z0-9_-]{43}|fm(?:2|1[ar])_[A-Za-z0-9+/]{100,}={0,2})'}
  # format: https://answers.netlify.com/t/change-to-the-netlify-authentication-token-format/106146
  - {name: A Netlify token, keywords: [nfp_, nfc_, nfo_, nfu_, nfb_], regex: '\b(?P<secret>nf[pcoub]_[A-Za-z0-9]{36})\b'}
  - {name: A Render API key, keywords: [rnd_], regex: '\b(?P<secret>rnd_[A-Za-z0-9]{28})\b'}
  # prefix: https://vercel.com/changelog/new-token-formats-and-secret-scanning
  - {name: A Vercel token, keywords: [vcp_, vci_, vca_, vcr_, vck_], verify: random, regex: '\b(?P<secret>vc[piark]_[A-Za-z0-9]{24,})\b'}
  # prefix: https://tailscale.com/kb/1277/key-prefixes
  - {name: A Tailscale key, keywords: [tskey-], regex: '\b(?P<secret>tskey-(?:api|auth|client|scim|webhook)-[A-Za-z0-9]{8,}-[A-Za-z0-9]{18,})'}
  # format: hashicorp/vault, website/content/docs/concepts/tokens.mdx
  - {name: A Vault token, keywords: [hvs., hvb., hvr.], verify: random, regex: '\b(?P<secret>hv[sbr]\.[A-Za-z0-9_-]{24,})'}
  # format: hashicorp/terraform-docs-common, website/docs/cloud-docs/api-docs/team-tokens.mdx
  - {name: An HCP Terraform token, keywords: ['.atlasv1.'], regex: '\b(?P<secret>[A-Za-z0-9]{14}\.atlasv1\.[A-Za-z0-9_=-]{60,})'}
  # prefix: pulumi/pulumi-pulumiservice, provider/cmd/pulumi-resource-pulumiservice/schema.json
  - {name: A Pulumi token, keywords: [pul-], regex: '\b(?P<secret>pul-[0-9a-f]{40})\b'}
  # format: https://docs.doppler.com/docs/Auth-token-formats
  - {name: A Doppler token, keywords: [dp.pt., dp.st., dp.sa., dp.ct., dp.said., dp.scim., dp.audit.], regex: '\b(?P<secret>dp\.(?:pt|st|sa|ct|said|scim|audit)\.(?:[a-z0-9_-]{2,35}\.)?[A-Za-z0-9]{40,44})\b'}
  - {name: A 1Password service account token, keywords: [ops_eyJ], regex: '\b(?P<secret>ops_eyJ[A-Za-z0-9+/_-]{200,})'}
  # format: FiloSottile/age, x25519.go and pq.go
  - {name: An age secret key, keywords: [AGE-SECRET-KEY-], regex: '\b(?P<secret>AGE-SECRET-KEY-(?:PQ-)?1[02-9AC-HJ-NP-Z]{58})\b'}
  # format: openshift/oauth-server, pkg/osinserver/tokengen.go
  - {name: An OpenShift token, keywords: [sha256~], regex: '\b(?P<secret>sha256~[A-Za-z0-9_-]{43})'}

  ## Databases
  # format: https://docs.databricks.com/dev-tools/cli/tokens-cli.html
  - {name: A Databricks token, keywords: [dapi], regex: '\b(?P<secret>dapi[0-9a-f]{32}(?:-\d)?)\b'}
  # prefix: planetscale/cli, internal/config/config.go (pscale_tkn_ only)
  - {name: A PlanetScale credential, keywords: [pscale_], regex: '\b(?P<secret>pscale_(?:tkn|pw|oauth)_[\w.=-]{32,64})'}
  # format: supabase/cli, internal/utils/access_token.go (without v0_)
  - {name: A Supabase access token, keywords: [sbp_], regex: '\b(?P<secret>sbp_(?:oauth_|v0_)?[0-9a-f]{40})\b'}
  # format: supabase/supabase, docker/utils/rotate-new-api-keys.sh
  - {name: A Supabase secret key, keywords: [sb_secret_], regex: '\b(?P<secret>sb_secret_[A-Za-z0-9_-]{31,})'}
  - {name: A Neon API key, keywords: [napi_], regex: '\b(?P<secret>napi_[a-z0-9]{48,})\b'}
  - {name: A MongoDB Atlas service account secret, keywords: [mdb_sa_sk_], regex: '\b(?P<secret>mdb_sa_sk_[\w-]{32,})'}
  - {name: An Aiven password, keywords: [AVNS_], regex: '\b(?P<secret>AVNS_[A-Za-z0-9_-]{19,})'}
  # prefix: pinecone-io/cli, internal/pkg/cli/command/config/set.go
  - {name: A Pinecone API key, keywords: [pcsk_], regex: '\b(?P<secret>pcsk_[A-Za-z0-9]{5,7}_[A-Za-z0-9]{60,})'}
  # prefix: https://docs.confluent.io/cloud/current/using/api-keys.html
  - {name: A Confluent Cloud API secret, keywords: [cflt], regex: '\b(?P<secret>cflt[A-Za-z0-9+/]{56,})'}

  ## Source hosts and CI
  # format: https://docs.github.com/en/rest/credentials/revoke and https://github.blog/security/announcing-npms-new-access-token-format
  - {name: A GitHub token, keywords: [ghp_, gho_, ghu_, ghs_, ghr_], regex: '(?:^|[^A-Za-z0-9]|\\[nt])(?P<secret>gh[pousr]_[A-Za-z0-9]{36})\b'}
  # prefix: https://docs.github.com/en/rest/credentials/revoke
  - {name: A GitHub refresh token, keywords: [ghr_], regex: '\b(?P<secret>ghr_[A-Za-z0-9]{37,251})\b'}
  - {name: A GitHub installation token, keywords: [ghs_], regex: '\b(?P<secret>ghs_\d+_eyJ[\w-]{10,}\.[\w-]{20,}\.[\w-]{20,})'}
  # format: https://docs.github.com/en/rest/credentials/revoke
  - {name: A GitHub fine-grained token, keywords: [github_pat_], regex: '\b(?P<secret>github_pat_\w{82})\b'}
  # format: gitlabhq/gitlabhq, lib/authn/token_field/generator/routable_token.rb
  - {name: A routable GitLab token, keywords: [glpat-, glrt-, glrtr-], regex: '\b(?P<secret>gl(?:pat|rtr?)-[\w-]{27,}\.(?:[0-9a-z]{2}\.)?[0-9a-z]{9})\b'}
  # prefix: gitlabhq/gitlabhq, doc/security/tokens/_index.md
  - {name: A GitLab access token, keywords: [glpat-], regex: '\b(?P<secret>glpat-[\w-]{20,})'}
  # format: gitlabhq/gitlabhq, app/models/ci/trigger.rb
  - {name: A GitLab trigger token, keywords: [glptt-], regex: '\b(?P<secret>glptt-[\w-]{20,})'}
  # prefix: gitlabhq/gitlabhq, doc/security/tokens/_index.md
  - {name: A GitLab service token, keywords: [gldt-, glrt-, glrtr-, glwt-, glcbt-, gloas-, glagent-, glft-, glimt-, glsoat-, glffct-], regex: '\b(?P<secret>gl(?:dt|rtr?|wt|cbt|oas|agent|ft|imt|soat|ffct)-[A-Za-z0-9_-]{20,})'}
  # prefix: gitlabhq/gitlabhq, app/models/concerns/runners_token_prefixable.rb
  - {name: A GitLab runner registration token, keywords: [GR1348941], regex: '\b(?P<secret>GR1348941[A-Za-z0-9_-]{20})'}
  - {name: An Atlassian token, keywords: [ATATT3, ATCTT3], regex: '\b(?P<secret>AT[AC]TT3[A-Za-z0-9_=-]{150,})'}
  - {name: A Bitbucket app password, keywords: [ATBB], regex: '\b(?P<secret>ATBB[A-Za-z0-9]{32})\b'}
  # format: CircleCI-Public/circleci-cli, internal/ui/token.go (CCIPAT_ only)
  - {name: A CircleCI token, keywords: [CCIPAT_, CCIPRJ_], regex: '\b(?P<secret>CCIP(?:AT|RJ)_[A-Za-z0-9]{22}_[0-9a-f]{40})\b'}
  # format: buildkite/docs, pages/platform/security/tokens.md
  - {name: A Buildkite token, keywords: [bkua_, bkaa_, bkaj_, bkar_, bkct_, bkpt_, bkpat_, bkps_], regex: '\b(?P<secret>bk(?:ua|aa|aj|ar|ct|pt|pat|ps)_[\w.-]{39,}\w)'}
  # format: SonarSource/sonarqube, server/sonar-webserver-auth/src/main/java/org/sonar/server/usertoken/TokenGeneratorImpl.java
  - {name: A SonarQube token, keywords: [squ_, sqp_, sqa_], regex: '\b(?P<secret>sq[upa]_[0-9a-f]{40})\b'}
  # format: sourcegraph/sourcegraph-public-snapshot, internal/accesstoken/personal_access_token.go
  - {name: A Sourcegraph token, keywords: [sgp_], regex: '\b(?P<secret>sgp_(?:(?:[0-9a-f]{16}|local)_)?[0-9a-f]{40})\b'}

  ## Registries
  # format: https://github.blog/security/announcing-npms-new-access-token-format
  - {name: An npm token, keywords: [npm_], regex: '\b(?P<secret>npm_[A-Za-z0-9]{36})\b'}
  # format: pypi/warehouse, docs/user/api/secrets.md
  - {name: A PyPI token, keywords: [pypi-AgE], regex: '\b(?P<secret>pypi-AgE[A-Za-z0-9_-]{82,})'}
  # format: the registry's own server, app/controllers/concerns/api_keyable.rb
  - {name: A RubyGems API key, keywords: [rubygems_], regex: '\b(?P<secret>rubygems_[0-9a-f]{48})\b'}
  # format: NuGet/NuGetGallery, src/NuGetGallery.Services/Authentication/ApiKeyV4.cs
  - {name: A NuGet API key, keywords: [oy2], regex: '\b(?P<secret>oy2[a-p][a-z2-7]{42})\b'}
  # prefix: Docker's reference of the Hub API, AuthCreateTokenRequest (dckr_pat_ only)
  - {name: A Docker Hub token, keywords: [dckr_], regex: '\b(?P<secret>dckr_[po]at_[A-Za-z0-9_-]{27,})'}
  # format: jfrog/jfrog-client-go, http/httpclient/client.go
  - {name: A JFrog API key, keywords: [AKCp], regex: '\b(?P<secret>AKCp[A-Za-z0-9]{69,})\b'}
  - {name: A JFrog reference token, keywords: [cmVmdGtu], regex: '\b(?P<secret>cmVmdGtu[A-Za-z0-9]{56})\b'}
  # format: clojars/clojars-web, src/clojars/db.clj
  - {name: A Clojars token, keywords: [CLOJARS_], regex: '\b(?P<secret>CLOJARS_[0-9a-f]{60})\b'}
  # format: the registry's own server, crates/crates_io_database/src/utils/token.rs
  - {name: A Cargo registry token, keywords: ['"cio', "'cio", "=cio", " cio"], regex: '(?:^|[^\w+/-])(?P<secret>cio[A-Za-z0-9]{32})(?:[^\w+/=-]|$)'}
  # format: the registry's own server, crates/crates_io_trustpub/src/access_token.rs
  - {name: A Cargo trusted publishing token, keywords: [cio_tp_], regex: '\b(?P<secret>cio_tp_[A-Za-z0-9]{32})\b'}

  ## AI services
  # prefix: anthropics/claude-code-action, docs/security.md
  - {name: An Anthropic API key, keywords: [sk-ant-], regex: '\b(?P<secret>sk-ant-[a-z]{3,5}\d\d-[A-Za-z0-9_-]{80,})'}
  # prefix: openai/openai-openapi, openapi.yaml (sk-admin- only)
  - {name: An OpenAI API key, keywords: [T3BlbkFJ, sk-proj-, sk-svcacct-, sk-admin-], regex: '\b(?P<secret>sk-(?:[A-Za-z0-9_-]{20,}T3BlbkFJ[A-Za-z0-9_-]{20,}|(?:proj|svcacct|admin)-[A-Za-z0-9_-]{40,}))'}
  # format: OpenRouterTeam/typescript-sdk, docs/models/operations/createkeysresponse.mdx
  - {name: An OpenRouter API key, keywords: [sk-or-v1-], regex: '\b(?P<secret>sk-or-v1-[0-9a-f]{64})\b'}
  - {name: An AI service's API key, keywords: [sk-], regex: '(?:^|[^\w-])(?P<secret>sk-(?:[A-Za-z0-9]{48}|[0-9a-f]{32}))\b'}
  # prefix: huggingface/huggingface_hub, src/huggingface_hub/_login.py and inference/_client.py
  - {name: A Hugging Face token, keywords: [hf_, api_org_], regex: '\b(?P<secret>(?:hf|api_org)_[A-Za-z0-9]{34})\b'}
  # format: https://replicate.com/docs/topics/security/api-tokens
  - {name: A Replicate token, keywords: [r8_], regex: '\b(?P<secret>r8_[A-Za-z0-9]{37})\b'}
  - {name: A Together AI key, keywords: [tgp_v1_], regex: '\b(?P<secret>tgp_v1_[\w-]{40,})'}
  - {name: A Cerebras API key, keywords: [csk-], regex: '(?:^|[^\w-])(?P<secret>csk-[a-z0-9]{40,})\b'}
  - {name: A Weights & Biases API key, keywords: [wandb_v1_], regex: '\b(?P<secret>wandb_v1_\w{40,})'}
  - {name: A Groq API key, keywords: [gsk_], regex: '\b(?P<secret>gsk_[A-Za-z0-9]{52})\b'}
  - {name: An xAI API key, keywords: [xai-], regex: '\b(?P<secret>xai-[A-Za-z0-9]{80})\b'}
  - {name: A Perplexity API key, keywords: [pplx-], regex: '\b(?P<secret>pplx-[A-Za-z0-9]{48})\b'}
  - {name: An NVIDIA API key, keywords: [nvapi-], regex: '\b(?P<secret>nvapi-[A-Za-z0-9_-]{60,})'}
  # prefix: langchain-ai/langsmith-sdk, python/langsmith/anonymizer.py
  - {name: A LangSmith API key, keywords: [lsv2_], regex: '\b(?P<secret>lsv2_(?:pt|sk)_[0-9a-f]{32,}_[0-9a-f]{10})\b'}
  # format: langfuse/langfuse, packages/shared/src/server/auth/apiKeys.ts
  - {name: A Langfuse secret key, keywords: [sk-lf-], regex: '\b(?P<secret>sk-lf-[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})\b'}
  # prefix: tavily-ai/tavily-python, README.md
  - {name: A Tavily API key, keywords: [tvly-], regex: '\b(?P<secret>tvly-(?:dev-|prod-)?[A-Za-z0-9]{32,})'}

  ## Payments and shops
  # prefix: stripe/stripe-cli, pkg/reporting/scrub.go
  - {name: A Stripe live key, keywords: [k_live_], regex: '\b(?P<secret>[sr]k_live_[A-Za-z0-9]{20,})'}
  # prefix: stripe/stripe-cli, pkg/reporting/scrub.go
  - {name: A Stripe test key, keywords: [k_test_], confidence: medium, regex: '\b(?P<secret>[sr]k_test_[A-Za-z0-9]{20,})'}
  # format: standard-webhooks/standard-webhooks, spec/standard-webhooks.md
  - {name: A webhook signing secret, keywords: [whsec_], regex: '\b(?P<secret>whsec_[A-Za-z0-9+/]{32,}={0,2})'}
  # format: square/connect-api-specification, api.json
  - {name: A Square application secret, keywords: [sq0csp-], regex: '\b(?P<secret>sq0csp-[A-Za-z0-9_-]{43})'}
  - {name: A Square access token, keywords: [sq0atp-], regex: '\b(?P<secret>sq0atp-[A-Za-z0-9_-]{22,})'}
  # prefix: braintree/braintree_python, tests/integration/test_credentials_parser.py
  - {name: A Braintree access token, keywords: [access_token$production$], regex: '\b(?P<secret>access_token\$production\$[a-z0-9]{16}\$[0-9a-f]{32})\b'}
  # format: https://shopify.dev/changelog/length-of-the-shopify-access-token-is-increasing and app-secret-key-length-has-increased
  - {name: A Shopify token, keywords: [shpat_, shpca_, shppa_, shpss_], regex: '\b(?P<secret>shp(?:at|ca|pa|ss)_[0-9A-Fa-f]{32})\b'}
  # format: plaid/plaid-openapi, 2020-09-14.yml (samples of the sandbox's)
  - {name: A Plaid access token, keywords: [access-production-, access-development-], regex: '\b(?P<secret>access-(?:production|development)-[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})\b'}
  # prefix: Flutterwave/Node-v3, lib/security.js
  - {name: A Flutterwave secret key, keywords: [FLWSECK], regex: '\b(?P<secret>FLWSECK(?:_TEST)?-[0-9a-f]{32}-X)'}
  # format: https://developer.paddle.com/api-reference/about/authentication/
  - {name: A Paddle API key, keywords: [pdl_live_apikey_], regex: '\b(?P<secret>pdl_live_apikey_[a-z0-9]{26}_[A-Za-z0-9]{22}_[A-Za-z0-9]{3})\b'}
  - {name: An EasyPost API key, keywords: [EZAK], regex: '\b(?P<secret>EZAK[A-Za-z0-9]{54})\b'}
  # format: goshippo/shippo-python-sdk, README-PYPI.md (a sample of a test token) and tests/test_hooks.py
  - {name: A Shippo token, keywords: [shippo_live_], regex: '\b(?P<secret>shippo_live_[0-9a-f]{32,40})\b'}
  # format: polarsource/polar, server/polar/kit/crypto.py and organization_access_token/service.py
  - {name: A Polar access token, keywords: [polar_oat_], regex: '\b(?P<secret>polar_oat_[A-Za-z0-9]{43})\b'}

  ## Messaging and mail
  # prefix: slackapi/python-slack-sdk, docs/english/socket-mode.md (xoxb- and xoxp- only)
  - {name: A Slack token, keywords: [xoxb-, xoxp-, xoxa-, xoxo-, xoxr-, xoxs-, xoxe], regex: '\b(?P<secret>xox[bpaors]-\d+-[A-Za-z0-9-]{18,}|xoxe(?:\.xox[bp])?-\d-[A-Za-z0-9]{100,})'}
  - {name: A Slack browser token, keywords: [xoxc-, xoxd-], regex: '\b(?P<secret>xoxc-\d+-[A-Za-z0-9-]{30,}|xoxd-[A-Za-z0-9%+/]{60,})'}
  # prefix: slackapi/java-slack-sdk, docs/english/guides/socket-mode.md
  - {name: A Slack app token, keywords: [xapp-], regex: '\b(?P<secret>xapp-\d-[A-Z0-9]{9,}-\d+-[a-z0-9]{32,})'}
  # format: slackapi/python-slack-sdk, docs/english/webhook.md
  - {name: A Slack webhook, keywords: [hooks.slack.com/], regex: 'hooks\.slack\.com/(?:services|workflows|triggers)/(?P<secret>[A-Z0-9]{8,}/[A-Za-z0-9/]{24,})'}
  # format: discord/discord-api-docs, developers/topics/oauth2.mdx
  - {name: A Discord webhook, keywords: ['/api/webhooks/'], regex: 'discord(?:app)?\.com/api/webhooks/\d{17,20}/(?P<secret>[A-Za-z0-9_-]{60,})'}
  # format: discord/discord-api-docs, developers/reference.mdx
  - {name: A Discord bot token, keywords: [discord, bot_token], verify: random, regex: '\b(?P<secret>[MNO][A-Za-z0-9]{23,25}\.[A-Za-z0-9_-]{6}\.[A-Za-z0-9_-]{27,38})'}
  - {name: A Teams webhook, keywords: ['/IncomingWebhook/'], regex: '/IncomingWebhook/(?P<secret>[0-9a-f]{32}/[0-9a-f-]{36})'}
  - {name: A Telegram bot token, keywords: [':AA'], regex: '(?:\b|bot)(?P<secret>\d{8,10}:AA[A-Za-z0-9_-]{33})'}
  # format: twilio/twilio-oai, spec/yaml/twilio_iam_v1.yaml
  - {name: A Twilio API key, keywords: [twilio], before: 2, after: 2, regex: '\b(?P<secret>SK[0-9a-fA-F]{32})\b'}
  - {name: A Twilio auth token, keywords: [twilio_auth_token, twilioauthtoken], verify: random, regex: '(?i:twilio_?auth_?token)["''\]]*\s*(?::=|=>|[:=])\s*["'']?(?P<secret>[0-9a-f]{32})(?:[^A-Za-z0-9/+=_(-]|$)'}
  # format: https://www.twilio.com/docs/sendgrid/ui/account-and-settings/api-keys and sendgrid/sendgrid-nodejs, packages/client/src/classes/client.js
  - {name: A SendGrid API key, keywords: [SG.], regex: '\b(?P<secret>SG\.[A-Za-z0-9_-]{22}\.[A-Za-z0-9_-]{43})'}
  - {name: A Mailgun API key, keywords: [key-], regex: '(?:^|[^\w-])(?P<secret>key-[0-9a-f]{32})\b'}
  - {name: A Mailchimp API key, keywords: ['-us1', '-us2', '-us3', '-us4', '-us5', '-us6', '-us7', '-us8', '-us9'], regex: '\b(?P<secret>[0-9a-f]{32}-us\d{1,2})\b'}
  - {name: A Brevo key, keywords: [xkeysib-, xsmtpsib-], regex: '\b(?P<secret>x(?:key|smtp)sib-[0-9a-f]{64}-[A-Za-z0-9]{16})\b'}
  # format: resend/resend-node, src/api-keys/api-keys.spec.ts
  - {name: A Resend API key, keywords: [resend], regex: '\b(?P<secret>re_[A-Za-z0-9]{8}_[A-Za-z0-9]{24})\b'}
  - {name: A Firebase messaging server key, keywords: [':APA91b'], regex: '\b(?P<secret>AAAA[A-Za-z0-9_-]{7}:APA91b[A-Za-z0-9_-]{134})'}

  ## Monitoring
  # format: getsentry/sentry, src/sentry/types/token.py and models/apitoken.py
  - {name: A Sentry token, keywords: [sntryu_, sntrya_, sntryi_], regex: '\b(?P<secret>sntry[uai]_[0-9a-f]{64})\b'}
  # format: getsentry/sentry, src/sentry/utils/security/orgauthtoken_token.py
  - {name: A Sentry organisation token, keywords: [sntrys_], regex: '\b(?P<secret>sntrys_eyJ[A-Za-z0-9+/=]{40,}_[A-Za-z0-9+/]{43})'}
  # format: grafana/grafana, pkg/components/satokengen/tokengen.go
  - {name: A Grafana service account token, keywords: [glsa_], regex: '\b(?P<secret>glsa_[A-Za-z0-9]{32}_[0-9a-f]{8})'}
  - {name: A Grafana Cloud token, keywords: [glc_eyJ], regex: '\b(?P<secret>glc_eyJ[A-Za-z0-9+/]{60,}={0,2})'}
  # prefix: newrelic/newrelic-cli, internal/utils/utils.go
  - {name: A New Relic user key, keywords: [NRAK-, NRAA-], regex: '\b(?P<secret>NRA[KA]-[A-Za-z0-9]{27})\b'}
  # format: DataDog/datadog-agent, pkg/util/scrubber/default.go
  - {name: A Datadog key, keywords: [dd_api_key, dd_app_key, datadog_a], verify: random, regex: '(?i:(?:dd|datadog)_ap[ip]_key)["''\]]*\s*(?::=|=>|[:=])\s*["'']?(?P<secret>[0-9a-f]{32,40})(?:[^A-Za-z0-9/+=_(-]|$)'}
  # format: DataDog/datadog-agent, pkg/util/scrubber/default.go
  - {name: A Datadog application key, keywords: [ddapp_], regex: '\b(?P<secret>ddapp_\w{34})\b'}
  # format: https://docs.dynatrace.com/docs/manage/access-control/access-tokens
  - {name: A Dynatrace token, keywords: [dt0c01., dt0s], regex: '\b(?P<secret>dt0[cs]\d\d\.[A-Z0-9]{8,24}\.[A-Z0-9]{64})\b'}
  # format: PostHog/posthog, posthog/models/utils.py
  - {name: A PostHog secret key, keywords: [phx_, phs_, pha_, phr_], regex: '\b(?P<secret>ph[xsar]_[A-Za-z0-9]{43,})'}

  ## Other services
  - {name: A Linear API key, keywords: [lin_api_], regex: '\b(?P<secret>lin_api_[A-Za-z0-9]{40})\b'}
  # prefix: makenotion/notion-mcp-server, README.md
  - {name: A Notion token, keywords: [ntn_], regex: '\b(?P<secret>ntn_\d{11}[A-Za-z0-9]{35})\b'}
  - {name: An Airtable token, keywords: [airtable], regex: '\b(?P<secret>pat[A-Za-z0-9]{14}\.[0-9a-f]{64})\b'}
  - {name: A Figma token, keywords: [figd_], regex: '\b(?P<secret>figd_[A-Za-z0-9_-]{40,})'}
  - {name: A Postman API key, keywords: [PMAK-], regex: '\b(?P<secret>PMAK-[0-9a-f]{24}-[0-9a-f]{34})\b'}
  - {name: A HubSpot token, keywords: [pat-na, pat-eu], regex: '\b(?P<secret>pat-(?:na|eu)\d-[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})\b'}
  # format: mapbox/parse-mapbox-token, README.md and test.js
  - {name: A Mapbox secret token, keywords: [sk.eyJ], regex: '\b(?P<secret>sk\.eyJ[A-Za-z0-9_-]{40,}\.[A-Za-z0-9_-]{22})'}
  # prefix: contentful/contentful-cli, test/proxy/README.md
  - {name: A Contentful token, keywords: [CFPAT-], regex: '\b(?P<secret>CFPAT-[A-Za-z0-9_-]{43})'}
  - {name: A Prefect API key, keywords: [pnu_, pnb_], regex: '\b(?P<secret>pn[ub]_[A-Za-z0-9]{36})\b'}
  # format: triggerdotdev/trigger.dev, apps/webapp/app/services/personalAccessToken.server.ts
  - {name: A Trigger.dev access token, keywords: [tr_pat_], regex: '\b(?P<secret>tr_pat_[1-9a-km-z]{40})\b'}
  # format: netbox-community/netbox, netbox/users/constants.py
  - {name: A NetBox API token, keywords: [nbt_], regex: '\b(?P<secret>nbt_[A-Za-z0-9]{12}\.[A-Za-z0-9]{40})\b'}
  # format: outline/outline, server/models/ApiKey.ts
  - {name: An Outline API key, keywords: [ol_api_], regex: '\b(?P<secret>ol_api_[A-Za-z0-9]{38})\b'}
  - {name: A signed JSON Web Token, keywords: ['.eyJ'], verify: jwt, confidence: medium, regex: '\b(?P<secret>eyJ[A-Za-z0-9_-]{10,}\.eyJ[A-Za-z0-9_-]{10,}\.[A-Za-z0-9_-]{20,})'}
lesson:
  why: >-
    A token in a file is in every clone, fork, backup and build log of the project, and stays in
    its history after the line is gone. Public repositories are searched for these formats
    within minutes of a push.
  fix:
    - Revoke the token at its provider and issue a new one. Removing the line is not enough.
    - Read the new one from the environment or a secret store.
    - Keep local values in a file that git ignores.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/798.html
examples:
  - language: python
    bad: |
      client = Github("ghp_<<crc32 [A-Za-z0-9]{30}>>")  # want high
    good: |
      client = Github(os.environ["GITHUB_TOKEN"])
    fires:
      - 'altered = "ghp_<<fill [A-Za-z0-9]{36}>>"  # want high'
      - 'proven = "ghp_<<crc32 example[A-Za-z0-9]{23}>>"  # want high'
    quiet:
      - 'key = "AKIAIOSFODNN7EXAMPLE"'
      - 'url = "https://files.test/a?X-Amz-Credential=AKIA<<fill [A-Z2-7]{16}>>%2F2026"'
      - 'key = "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"'
      - 'key = "sk_live_<<fill 0123456789abcdefghijklmn>>"'
      - 'key = "sk-ant-api03-your-key-here"'
      - 'key = "github_pat_<<fill (?:wrong){16}>>wr"'
      - 'name = "glpat-token-for-the-deploy-job"'
      - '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 = True'
      - 'style = "task-<<fill [0-9a-f]{32}>>"'
  - language: javascript
    bad: |
      const stripe = new Stripe("sk_live_<<fill [A-Za-z0-9]{24}>>");  // want
    good: |
      const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
    quiet:
      - 'const stripe = Stripe("pk_live_<<fill [A-Za-z0-9]{24}>>");'
      - 'const stripe = Stripe("sk_test_4eC39HqLyjWD<<fill [a-z]{12}>>");'
      - 'const anon = "eyJhbGciOiJIUzI1NiJ9.eyJyb2xlIjoiYW5vbiJ9.<<fill [A-Za-z0-9]{43}>>";'
  - language: go
    setup: package app
    bad: |
      var api = slack.New("xoxb-<<fill [0-9]{12}-[0-9]{13}-[A-Za-z0-9]{24}>>") // want
    good: |
      var api = slack.New(os.Getenv("SLACK_TOKEN"))
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      SendGridClient mail = new("SG.<<fill [A-Za-z0-9]{22}\.[A-Za-z0-9]{43}>>"); // want
    good: |
      SendGridClient mail = new(Environment.GetEnvironmentVariable("SENDGRID_API_KEY"));
  - language: java
    setup: class Mailer {
    closing: "}"
    bad: |
      SendGrid mail = new SendGrid("SG.<<fill [A-Za-z0-9]{22}\.[A-Za-z0-9]{43}>>"); // want
    good: |
      SendGrid mail = new SendGrid(System.getenv("SENDGRID_API_KEY"));
  - language: python
    path: tests/test_client.py
    fires:
      - 'TOKEN = "ghp_<<crc32 [A-Za-z0-9]{30}>>"  # want high'
      - 'TOKEN = "ghp_<<fill [A-Za-z0-9]{36}>>"  # want medium'
      - 'TOKEN = "glsa_<<fill [A-Za-z0-9]{32}_[0-9a-f]{8}>>"  # want medium'
      - 'TOKEN = "glpat-<<fill [A-Za-z0-9]{38}\.01\.12[0-9a-z]{7}>>"  # want medium'
  - language: ini
    fires:
      - |
        aws_access_key_id = AKIA<<fill [A-Z2-7]{16}>>  # want low
        aws_secret_access_key = {{ vault_secret }}
  - language: yaml
    fires:
      - |
        accessKeyID: AKIA<<fill [A-Z2-7]{16}>>  # want low
        secretAccessKeySecretRef: {name: dns, key: secret}
  - language: terraform
    fires:
      - 'transfer = { key_id = "AKIA<<fill [A-Z2-7]{16}>>" }  # want low'
      - 'firebase_api_key = "AIza<<fill Sy[A-Za-z0-9]{33}>>"  # want low'
      - 'placeholder = "GOCSPX-<<fill [A-Za-z0-9]{28}>>"  # want low'
      - |
        access_key = "AKIA<<fill [A-Z2-7]{16}>>"  # want high
        secret_key = "Zq7<<fill [b-df-hj-np-tv-z0-9]{37}>>"
  - language: text
    path: one-of-each
    fires:
      - |
        AKIA<<fill [A-Z2-7]{16}>>  # want
        ASIA<<fill [A-Z2-7]{16}>>  # want
        aws_secret_access_key = <<fill [A-Za-z0-9+/]{40}>>  # want
        ABSKQmVkcm9ja0FQSUtleS<<fill [A-Za-z0-9+/]{100}>>  # want
        bedrock-api-key-<<fill [A-Za-z0-9+/]{400}>>  # want
        AIza<<fill Sy[A-Za-z0-9_-]{33}>>  # want
        GOCSPX-<<fill [A-Za-z0-9_-]{28}>>  # want
        ya29.<<fill [A-Za-z0-9_.-]{160}>>  # want
        AccountName=shop;AccountKey=<<fill [A-Za-z0-9+/]{86}==>>  # want
        SharedAccessKeyName=send;SharedAccessKey=<<fill [A-Za-z0-9+/]{43}=>>  # want
        <<fill [A-Za-z0-9]{3}8Q~[A-Za-z0-9]{34}>>  # want
        <<fill [A-Za-z0-9]{52}JQQJ99[A-Za-z0-9]{26}>>  # want
        <<fill [A-Za-z0-9]{52}JQQJ9H[A-Za-z0-9]{30}>>  # want
        <<fill [A-Za-z0-9]{76}ACDb[A-Za-z0-9]{6}==>>  # want
        <<fill [A-Za-z0-9]{44}AzFu[A-Za-z0-9]{6}==>>  # want
        <<fill [A-Za-z0-9]{42}\+ACR[A-Za-z0-9]{6}>>  # want
        AQ.A<<fill [A-Za-z0-9]{49}>>  # want
        vcp_<<fill [A-Za-z0-9]{56}>>  # want
        sbp_v0_<<fill [0-9a-f]{40}>>  # want
        napi_<<fill [a-z0-9]{64}>>  # want
        mdb_sa_sk_<<fill [A-Za-z0-9]{40}>>  # want
        tgp_v1_<<fill [A-Za-z0-9]{43}>>  # want
        csk-<<fill [a-z0-9]{48}>>  # want
        wandb_v1_<<fill [A-Za-z0-9]{77}>>  # want
        xoxc-<<fill [0-9]{12}-[0-9]{12}-[0-9]{13}-[0-9a-f]{64}>>  # want
        xoxd-<<fill [A-Za-z0-9]{120}>>  # want
        LTAI<<fill [A-Za-z0-9]{20}>>  # want
        S3_SECRET YC<<fill [A-Za-z0-9]{38}>>  # want
        dop_v1_<<fill [0-9a-f]{64}>>  # want
        v1.0-<<fill [0-9a-f]{24}-[0-9a-f]{146}>>  # want
        CLOUDFLARE_API_TOKEN=<<fill [A-Za-z0-9]{40}>>  # want
        cfut_<<fill [A-Za-z0-9]{40}[0-9a-f]{8}>>  # want
        HRKU-<<fill [A-Za-z0-9_-]{60}>>  # want
        fo1_<<fill [A-Za-z0-9]{43}>>  # want
        FlyV1 fm2_<<fill [A-Za-z0-9+/]{200}>>  # want
        nfp_<<fill [A-Za-z0-9]{36}>>  # want
        nfc_<<fill [A-Za-z0-9]{36}>>  # want
        rnd_<<fill [A-Za-z0-9]{28}>>  # want
        tskey-auth-<<fill [A-Za-z0-9]{12}-[A-Za-z0-9]{32}>>  # want
        hvs.<<fill [A-Za-z0-9_-]{92}>>  # want
        hvb.<<fill [A-Za-z0-9_-]{140}>>  # want
        <<fill [A-Za-z0-9]{14}\.atlasv1\.[A-Za-z0-9]{67}>>  # want
        pul-<<fill [0-9a-f]{40}>>  # want
        dp.pt.<<fill [A-Za-z0-9]{43}>>  # want
        dp.scim.<<fill [A-Za-z0-9]{43}>>  # want
        ops_eyJ<<fill [A-Za-z0-9+/_-]{400}>>  # want
        AGE-SECRET-KEY-1<<fill [02-9AC-HJ-NP-Z]{58}>>  # want
        AGE-SECRET-KEY-PQ-1<<fill [02-9AC-HJ-NP-Z]{58}>>  # want
        sha256~<<fill [A-Za-z0-9]{43}>>  # want
        dapi<<fill [0-9a-f]{32}>>  # want
        pscale_tkn_<<fill [A-Za-z0-9]{43}>>  # want
        pscale_pw_<<fill [A-Za-z0-9]{43}>>  # want
        sbp_<<fill [0-9a-f]{40}>>  # want
        sb_secret_<<fill [A-Za-z0-9]{22}_[A-Za-z0-9]{8}>>  # want
        AVNS_<<fill [A-Za-z0-9_-]{19}>>  # want
        pcsk_<<fill [A-Za-z0-9]{6}_[A-Za-z0-9]{63}>>  # want
        cflt<<fill [A-Za-z0-9]{60}>>  # want
        ghp_<<crc32 [A-Za-z0-9]{30}>>  # want
        gho_<<crc32 [A-Za-z0-9]{30}>>  # want
        ghu_<<crc32 [A-Za-z0-9]{30}>>  # want
        ghs_<<crc32 [A-Za-z0-9]{30}>>  # want
        ghr_<<fill [A-Za-z0-9]{76}>>  # want
        ghs_<<fill [1-9]{6}_eyJ[A-Za-z0-9]{30}\.[A-Za-z0-9]{300}\.[A-Za-z0-9]{86}>>  # want
        github_pat_<<fill [A-Za-z0-9]{22}_[A-Za-z0-9]{59}>>  # want
        glpat-<<fill [A-Za-z0-9]{20}>>  # want
        glpat-<<fill [A-Za-z0-9]{38}\.01\.12[0-9a-z]{7}>>  # want
        gldt-<<fill [A-Za-z0-9]{20}>>  # want
        glrt-<<fill [A-Za-z0-9]{20}>>  # want
        glptt-<<fill [0-9a-f]{40}>>  # want
        GR1348941<<fill [A-Za-z0-9_-]{20}>>  # want
        ATATT3<<fill [A-Za-z0-9_-]{177}=[0-9A-F]{8}>>  # want
        ATBB<<fill [A-Za-z0-9]{32}>>  # want
        CCIPAT_<<fill [A-Za-z0-9]{22}_[0-9a-f]{40}>>  # want
        bkua_<<fill [a-z0-9]{40}>>  # want
        bkct_<<fill [A-Za-z0-9]{73}>>  # want
        SONAR_TOKEN=squ_<<fill [0-9a-f]{40}>>  # want
        sgp_<<fill [0-9a-f]{16}_[0-9a-f]{40}>>  # want
        npm_<<crc32 [A-Za-z0-9]{30}>>  # want
        pypi-AgEIcHlwaS5vcmc<<fill [A-Za-z0-9_-]{150}>>  # want
        rubygems_<<fill [0-9a-f]{48}>>  # want
        oy2<<fill [a-p][a-z2-7]{42}>>  # want
        dckr_pat_<<fill [A-Za-z0-9]{27}>>  # want
        AKCp<<fill [A-Za-z0-9]{69}>>  # want
        cmVmdGtu<<fill [A-Za-z0-9]{56}>>  # want
        CLOJARS_<<fill [0-9a-f]{60}>>  # want
        cargo login cio<<fill [A-Za-z0-9]{32}>>  # want
        cio_tp_<<fill [A-Za-z0-9]{32}>>  # want
        sk-ant-api03-<<fill [A-Za-z0-9_-]{93}AA>>  # want
        sk-ant-admin01-<<fill [A-Za-z0-9_-]{93}AA>>  # want
        sk-proj-<<fill [A-Za-z0-9_-]{74}T3BlbkFJ[A-Za-z0-9_-]{74}>>  # want
        sk-<<fill [A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}>>  # want
        sk-or-v1-<<fill [0-9a-f]{64}>>  # want
        sk-<<fill [A-Za-z0-9]{48}>>  # want
        sk-<<fill [0-9a-f]{32}>>  # want
        hf_<<fill [A-Za-z]{34}>>  # want
        r8_<<fill [A-Za-z0-9]{37}>>  # want
        gsk_<<fill [A-Za-z0-9]{52}>>  # want
        xai-<<fill [A-Za-z0-9]{80}>>  # want
        pplx-<<fill [A-Za-z0-9]{48}>>  # want
        nvapi-<<fill [A-Za-z0-9_-]{64}>>  # want
        lsv2_pt_<<fill [0-9a-f]{32}_[0-9a-f]{10}>>  # want
        sk-lf-<<fill [0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}>>  # want
        tvly-dev-<<fill [A-Za-z0-9]{32}>>  # want
        sk_live_<<fill [A-Za-z0-9]{24}>>  # want
        rk_live_<<fill [A-Za-z0-9]{99}>>  # want
        sk_test_<<fill [A-Za-z0-9]{24}>>  # want
        whsec_<<fill [A-Za-z0-9]{32}>>  # want
        sq0atp-<<fill [A-Za-z0-9]{22}>>  # want
        sq0csp-<<fill [A-Za-z0-9]{43}>>  # want
        access_token$production$<<fill [a-z0-9]{16}\$[0-9a-f]{32}>>  # want
        shpat_<<fill [0-9a-f]{32}>>  # want
        shpss_<<fill [0-9a-f]{32}>>  # want
        access-production-<<fill [0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}>>  # want
        FLWSECK_TEST-<<fill [0-9a-f]{32}-X>>  # want
        pdl_live_apikey_<<fill [a-z0-9]{26}_[A-Za-z0-9]{22}_[A-Za-z0-9]{3}>>  # want
        EZAK<<fill [A-Za-z0-9]{54}>>  # want
        shippo_live_<<fill [0-9a-f]{40}>>  # want
        polar_oat_<<crc32 [A-Za-z0-9]{37}>>  # want
        xoxb-<<fill [0-9]{12}-[0-9]{13}-[A-Za-z0-9]{24}>>  # want
        xoxp-<<fill [0-9]{12}-[0-9]{12}-[0-9]{13}-[0-9a-f]{32}>>  # want
        xapp-1-<<fill A[A-Z0-9]{10}-[0-9]{13}-[0-9a-f]{64}>>  # want
        https://hooks.slack.com/services/<<fill T[A-Z0-9]{10}/B[A-Z0-9]{10}/[A-Za-z0-9]{24}>>  # want
        https://discord.com/api/webhooks/<<fill [0-9]{19}/[A-Za-z0-9_-]{68}>>  # want
        DISCORD_TOKEN=<<fill M[A-Za-z0-9]{25}\.[A-Za-z0-9]{6}\.[A-Za-z0-9]{38}>>  # want
        https://shop.webhook.office.com/webhookb2/<<fill [0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}@[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/IncomingWebhook/[0-9a-f]{32}/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}>>  # want
        TELEGRAM_BOT_TOKEN=<<fill [1-9][0-9]{9}:AA[A-Za-z0-9]{33}>>  # want
        TWILIO_KEY=SK<<fill [0-9a-f]{32}>>  # want
        TWILIO_AUTH_TOKEN=<<fill [0-9a-f]{32}>>  # want
        SG.<<fill [A-Za-z0-9_-]{22}\.[A-Za-z0-9]{43}>>  # want
        MAILGUN_KEY=key-<<fill [0-9a-f]{32}>>  # want
        MAILCHIMP_KEY=<<fill [0-9a-f]{32}-us14>>  # want
        xkeysib-<<fill [0-9a-f]{64}-[A-Za-z0-9]{16}>>  # want
        RESEND_KEY=re_<<fill [A-Za-z0-9]{8}_[A-Za-z0-9]{24}>>  # want
        AAAA<<fill [A-Za-z0-9]{7}:APA91b[A-Za-z0-9_-]{134}>>  # want
        sntryu_<<fill [0-9a-f]{64}>>  # want
        sntrys_eyJ<<fill [A-Za-z0-9]{120}_[A-Za-z0-9]{43}>>  # want
        glsa_<<fill [A-Za-z0-9]{32}_[0-9a-f]{8}>>  # want
        glc_eyJ<<fill [A-Za-z0-9+/]{120}>>  # want
        NRAK-<<fill [A-Z0-9]{27}>>  # want
        DATADOG_API_KEY=<<fill [0-9a-f]{32}>>  # want
        ddapp_<<fill [A-Za-z0-9]{34}>>  # want
        dt0c01.<<fill [A-Z2-7]{24}\.[A-Z2-7]{64}>>  # want
        phx_<<fill [A-Za-z0-9]{47}>>  # want
        phs_<<fill [A-Za-z0-9]{48}>>  # want
        lin_api_<<fill [A-Za-z0-9]{40}>>  # want
        ntn_<<fill [0-9]{11}[A-Za-z0-9]{35}>>  # want
        AIRTABLE_KEY=pat<<fill [A-Za-z0-9]{14}\.[0-9a-f]{64}>>  # want
        figd_<<fill [A-Za-z0-9_-]{40}>>  # want
        PMAK-<<fill [0-9a-f]{24}-[0-9a-f]{34}>>  # want
        pat-na1-<<fill [0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}>>  # want
        sk.eyJ<<fill [A-Za-z0-9]{80}\.[A-Za-z0-9]{22}>>  # want
        CFPAT-<<fill [A-Za-z0-9_-]{43}>>  # want
        pnu_<<fill [A-Za-z0-9]{36}>>  # want
        tr_pat_<<fill [1-9a-km-z]{40}>>  # want
        nbt_<<fill [A-Za-z0-9]{12}\.[A-Za-z0-9]{40}>>  # want
        ol_api_<<fill [A-Za-z0-9]{38}>>  # want
        eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJkZXBsb3kifQ.<<fill [A-Za-z0-9]{43}>>  # want
