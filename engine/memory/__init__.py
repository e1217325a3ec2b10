"""What each character remembers. `minds`, `hearing` and `recall` need no adventure, so any character can use them."""
