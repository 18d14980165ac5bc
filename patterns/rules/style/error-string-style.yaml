id: error-string-style
title: Error text is capitalised or punctuated
severity: low
once: file
languages: [go]
call:
  - {language: go, to: [errors.New, fmt.Errorf]}
check: error-string-style
lesson:
  why: An error's text is usually printed in the middle of another, where a capital or a full stop reads as a mistake.
  fix:
    - Start in lower case unless the first word is a name, and drop the final mark.
  links: [https://google.github.io/styleguide/go/decisions#error-strings]
examples:
  - language: go
    setup: |
      package shop
      import "errors"
    bad: |
      var errCart = errors.New("Cannot load the cart.") // want
    good: |
      var errCart = errors.New("cannot load the cart")
    quiet:
      - var errs = []error{errors.New("HTTP 500"), errors.New("Stripe refused the card")}
