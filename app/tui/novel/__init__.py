"""The screens of novels and cards: the shelf, the cast, a talk, and the wiki."""
