"""Words: their spelling, lists of them, and the files that lists come in."""
