version: "2"

run:
  tests: true
  build-tags: [browser]
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Only what lies outside internal/ is a promise, and must say what it is.
      - path: (^|/)internal/
        linters: [revive]
        text: "^exported:"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
