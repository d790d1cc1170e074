"""What the analysis says of Citadels in its own terms, and how a real table is followed."""
