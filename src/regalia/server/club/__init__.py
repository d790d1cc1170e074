"""What outlasts a table: players, notices, moderation and tournaments."""
