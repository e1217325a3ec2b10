"""Fifth edition by the 2024 rules: a d20 plus a modifier, against a target."""
