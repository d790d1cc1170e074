"""Self-play and learning. Nothing else uses PyTorch or Ray."""
