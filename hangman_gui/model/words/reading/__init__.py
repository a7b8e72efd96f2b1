"""Reading a word list: `files` picks the format, which fills a `table.Table` with rows.

`outline` takes out its titles, headings and header, and `columns` makes words and clues of the rest.
"""
