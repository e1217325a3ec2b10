"""The player's journal. It holds only what the player has seen, and reading it costs no turn."""
