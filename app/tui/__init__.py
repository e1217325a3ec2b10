"""The full-screen game."""

import os

# The kitty keyboard protocol breaks Chinese input methods in some terminals. Textual reads this when it is imported.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
