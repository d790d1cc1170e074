"""What Splendor and Splendor Duel have in common: gems, paying, decks and reserved cards."""
