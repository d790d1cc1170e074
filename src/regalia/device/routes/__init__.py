"""The routes that a device answers. They take and give what the server's do."""
