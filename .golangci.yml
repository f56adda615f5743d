version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, forbidigo, misspell, unconvert, unparam]
  settings:
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print(f|ln)?|os\.Stdout)$
          msg: write to stdout, which notices a failure
        - pattern: ^os\.(WriteFile|Create)$
          msg: use safefile, which replaces a file whole or not at all
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$|^tools/|^train/|/gen/
        linters: [forbidigo]
formatters:
  enable: [gofmt]
