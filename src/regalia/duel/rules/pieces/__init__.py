"""What is printed on the cards, the royals and the board."""
