"""Running the game: leads and hints, missed clues, quests and clocks, wanderers, and the oracle."""
