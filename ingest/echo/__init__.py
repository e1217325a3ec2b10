"""A real experience in, an order for the forge out. No word of the story is in the order."""
