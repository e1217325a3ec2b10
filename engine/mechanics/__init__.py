"""The arithmetic of the rules: numbers in, numbers out. It imports nothing heavy, so that `check` starts at once."""
