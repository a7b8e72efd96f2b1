"""A reader for each file format. Each gives rows; `table.py` finds the words in them."""
