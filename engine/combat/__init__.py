"""What fights have in common under every rule system: rounds, zones, conditions, tactics, morale and defeat."""
