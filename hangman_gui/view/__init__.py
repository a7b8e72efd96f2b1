"""Widgets and painting: one file for each thing on screen."""
