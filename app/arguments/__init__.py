"""What each command takes. Nothing heavy is imported here, so that every command starts at once."""
