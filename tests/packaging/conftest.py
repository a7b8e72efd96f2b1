# These take minutes and need the package, so they run only when named: `make test-package`.
collect_ignore = ["built"]
