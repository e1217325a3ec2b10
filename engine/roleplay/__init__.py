"""Talking to the characters of a novel or a card, who know only their own part of the story."""
