"""What a seat can see, as the bytes that environments, datasets and outside networks share."""
