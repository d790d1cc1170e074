"""What Duel's network is shown, and how it runs."""
