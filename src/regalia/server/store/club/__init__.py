"""What the club does across players and tables: moderation, expiry and tournaments."""
