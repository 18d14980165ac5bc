library: Checks that give a coroutine
docs: [https://docs.djangoproject.com/en/stable/topics/auth/default/, https://aiohttp-security.readthedocs.io/en/latest/reference.html]
rows:
  - label: async-check
    name:
      - "django.contrib.auth.aauthenticate"
      - "?.{acheck_password,ahas_perm,ahas_perms,ahas_module_perms}"
      - "aiohttp_security.{permits,authorized_userid,check_authorized,check_permission}"
