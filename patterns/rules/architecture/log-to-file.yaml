id: log-to-file
title: Logs written to a file
once: message
severity: low
message: Logs go to a file, which is lost with the machine and which the platform does not collect.
languages: [analysed]
call:
  - {language: python, to: [logging.FileHandler, "logging.handlers.{Rotating,TimedRotating,Watched}FileHandler"]}
  - {language: python, sets: class, where: [{matches: '^logging\.(handlers\.\w+)?FileHandler$'}]}
  - {language: python, to: [logging.basicConfig], where: [{arg: filename}]}
  - {language: python, to: [builtins.open, loguru.logger.add], where: [{arg: 0, matches: '\.log$'}, {any: [{arg: [1, mode], matches: '^[aw]'}, {arg: rotation}]}]}
  - {language: javascript, to: ["winston.transports.{File,DailyRotateFile}", winston-daily-rotate-file]}
  - {language: javascript, to: [pino.destination, "fs.{createWriteStream,appendFile,appendFileSync}", fs.promises.appendFile], where: [{arg: 0, matches: '\.log$'}]}
  - {language: ruby, to: "{,ActiveSupport.}Logger", where: [{matches: '\.log$'}]}
  - {language: go, to: [os.OpenFile, os.Create], where: [{arg: 0, matches: '\.log$'}]}
  - {language: go, to: [gopkg.in/natefinch/lumberjack.Logger]}
  - {language: csharp, to: "?.WriteTo.File"}
  - {language: java, to: [java.util.logging.FileHandler, "ch.qos.logback.core.{FileAppender,rolling.RollingFileAppender}"]}
  - {language: php, to: "Monolog.Handler.{Stream,RotatingFile}Handler", where: [{matches: '\.log$'}]}
  - {language: php, to: php.ini_set, where: [{is: error_log}, {arg: 1, matches: '\.log$'}]}
  - {language: php, to: php.error_log, where: [{arg: 2, matches: '\.log$'}]}
check: deployed-only
lesson:
  why: A process should not know where its logs are kept. On standard output the platform can route, rotate and search them.
  fix:
    - Write logs to standard output or standard error.
    - Let the environment send them to a file where one is wanted.
  links: [https://12factor.net/logs]
examples:
  - language: python
    setup: import logging, sys
    bad: |
      logging.basicConfig(filename="shop.log")  # want
    good: |
      logging.basicConfig(stream=sys.stdout)
    fires:
      - |
        handler = logging.FileHandler(path)  # want
      - |
        out = open("shop.log", "a")  # want
      - |
        HANDLERS = {"file": {"class": "logging.FileHandler"}}  # want
    quiet:
      - lines = open("shop.log").readlines()
  - language: javascript
    setup: import winston from "winston";
    bad: |
      const transport = new winston.transports.File({ filename: "shop.log" }); // want
    good: |
      const transport = new winston.transports.Console();
  - language: ruby
    bad: |
      logger = Logger.new("log/shop.log") # want
    good: |
      logger = Logger.new($stdout)
  - language: go
    setup: "package shop\nimport (\"log\"; \"os\")\nfunc start() {"
    closing: "}"
    bad: |
      file, _ := os.OpenFile("shop.log", os.O_APPEND|os.O_WRONLY, 0o600) // want
      log.SetOutput(file)
    good: |
      log.SetOutput(os.Stdout)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var logger = new LoggerConfiguration().WriteTo.File("shop.log").CreateLogger(); // want
    good: |
      var logger = new LoggerConfiguration().WriteTo.Console().CreateLogger();
  - language: java
    setup: "import java.util.logging.*;\nclass Shop { void start(Logger logger) throws Exception {"
    closing: "} }"
    bad: |
      logger.addHandler(new FileHandler("shop.log")); // want
    good: |
      logger.addHandler(new ConsoleHandler());
  - language: python
    setup: import logging
    quiet:
      - "if settings.LOG_FILE:\n    handler = logging.FileHandler(settings.LOG_FILE)\n"
  - language: go
    setup: "package shop\nimport \"os\""
    quiet:
      - 'func open(logOutput string) { switch logOutput { case "file": os.Create("shop.log") } }'
  - language: python
    setup: import logging
    quiet:
      - "handlers = [logging.StreamHandler(), logging.FileHandler('shop.log')]"
  - language: php
    setup: |
      <?php
    bad: |
      $log->pushHandler(new Monolog\Handler\StreamHandler('shop.log')); // want
    good: |
      $log->pushHandler(new Monolog\Handler\StreamHandler('php://stderr'));
    fires:
      - |
        ini_set('error_log', 'shop.log'); // want
      - |
        error_log($line, 3, 'shop.log'); // want
