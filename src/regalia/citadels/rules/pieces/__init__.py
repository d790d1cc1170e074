"""The cards by number, and the piles and markers that hold them."""
