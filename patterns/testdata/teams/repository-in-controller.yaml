id: team-repository-in-controller
title: Controller holds a repository
severity: low
message: "Reach `{TYPE}` through a service."
pattern:
  - language: java
    code: $TYPE $FIELD;
    inside: "@RestController class $C { ... }"
    where: [{arg: $TYPE, called: repository}]
examples:
  - language: java
    bad: |
      @RestController
      public class Orders {
          private final OrderRepository orders; // want
      }
    good: |
      @RestController
      public class Orders {
          private final OrderService orders;
      }
    quiet: ["@Service class OrderService { private final OrderRepository orders; }"]
