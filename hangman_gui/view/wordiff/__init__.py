"""The page, the setup and the ending of a match of Wordiff and of a ladder."""
