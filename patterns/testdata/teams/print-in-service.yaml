id: team-print-in-service
title: Print in place of the logger
severity: low
files: ["!scripts/**"]
call:
  - {language: python, to: [print, pprint.pprint, breakpoint]}
  - {language: java, to: ["System.{out,err}.println", "?.printStackTrace"]}
  - {language: go, to: "fmt.Print{,f,ln}"}
examples:
  - {language: python, bad: "print(order)  # want", good: "log.info(order)"}
  - {language: java, bad: "System.out.println(order); // want", good: "log.info(order);", fires: ["e.printStackTrace(); // want"]}
  - {language: go, bad: "fmt.Println(order) // want", good: "slog.Info(order)"}
