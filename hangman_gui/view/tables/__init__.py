"""To be deleted with table.py."""
