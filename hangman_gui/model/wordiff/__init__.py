"""Wordiff: its rules, its computer players and its solution."""
