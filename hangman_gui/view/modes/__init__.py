"""A widget for each mode that has one of its own."""
