"""Each purple district that does more than a number can say, as a small class of hooks."""
