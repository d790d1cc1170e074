"""What the study of Splendor and of Splendor Duel have in common."""
