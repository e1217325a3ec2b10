"""Who and what a Chinese novel names."""
