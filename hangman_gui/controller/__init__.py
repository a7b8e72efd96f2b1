"""QObjects that own the games and tell the widgets what to show."""
