"""Hangman: its rules, its opponents and its solution."""
