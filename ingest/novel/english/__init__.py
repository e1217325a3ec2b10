"""Who and what an English novel names."""
