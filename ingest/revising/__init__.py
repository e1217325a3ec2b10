"""What changes an import afterwards: an author's edits, and a model's second reading."""
