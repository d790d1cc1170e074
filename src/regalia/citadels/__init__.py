"""The rules of Citadels: the classic game with the Dark City, and the 2016 edition."""
