"""Makes adventures from tables."""
