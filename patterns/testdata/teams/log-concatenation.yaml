id: team-log-concatenation
title: Log message built by hand
severity: info
message: Pass values as arguments, with {} in the message.
call:
  - language: java
    to: "org.slf4j.Logger.{trace,debug,info,warn,error}"
    where: [{arg: 0, shape: built}]
examples:
  - language: java
    setup: |
      import org.slf4j.*;
      class Orders {
        private static final Logger log = LoggerFactory.getLogger(Orders.class);
        void place(String id) {
    closing: "}}"
    bad: 'log.info("placed " + id); // want'
    good: 'log.info("placed {}", id);'
    quiet: ['log.info("a long " + "constant");']
