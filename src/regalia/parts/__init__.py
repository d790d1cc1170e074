"""The optional parts that a game can offer beside its rules, and what helps to write them."""
