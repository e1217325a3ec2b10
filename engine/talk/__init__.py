"""Conversation beyond the adventure's own topics. No word of it comes from a keeper's notes."""
