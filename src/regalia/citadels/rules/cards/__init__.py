"""What each character and district does, and which of them a game has."""
