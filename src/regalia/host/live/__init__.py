"""What keeps a table moving between requests: its timer and its bots. Both need an event loop."""
