id: shadowed-access-rule
title: Access rule that a wider one keeps from applying
severity: high
confidence: high
cwe: [863, 862]
languages: [java]
check: shadowed-access-rule
message: "{sink} is never asked for here: {source} stands earlier and takes the same requests."
lesson:
  why: >-
    The first rule that matches a request decides it. A wide, lax rule above a narrow,
    strict one turns the strict one off, and nothing warns of that.
  fix:
    - Put the narrow patterns first and the widest last.
  links:
    - https://docs.spring.io/spring-security/reference/servlet/authorization/authorize-http-requests.html
    - https://cwe.mitre.org/data/definitions/863.html
examples:
  - language: java
    setup: |
      import org.springframework.security.config.annotation.web.builders.HttpSecurity;
      class Rules { void configure(HttpSecurity http) throws Exception {
    closing: "}}"
    bad: |
      http.authorizeHttpRequests(rules -> rules
          .requestMatchers("/shop/**").permitAll()
          .requestMatchers("/shop/refunds/**").hasRole("CLERK")); // want
    good: |
      http.authorizeHttpRequests(rules -> rules
          .requestMatchers("/shop/refunds/**").hasRole("CLERK")
          .requestMatchers("/shop/**").permitAll());
    fires:
      - |
        http.authorizeHttpRequests(rules -> rules
            .anyRequest().authenticated()
            .requestMatchers("/shop/refunds/**").hasRole("CLERK")) // want
            .sessionManagement(sessions -> sessions.disable());
    quiet:
      - |
        http.authorizeHttpRequests(rules -> rules
            .requestMatchers("/shop/*").permitAll()
            .requestMatchers("/shop/refunds/**").hasRole("CLERK"));
      - |
        http.authorizeHttpRequests(rules -> rules
            .requestMatchers(org.springframework.http.HttpMethod.GET, "/shop/**").permitAll()
            .requestMatchers("/shop/refunds/**").hasRole("CLERK"));
