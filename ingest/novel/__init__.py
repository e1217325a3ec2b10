"""A novel's file to chapters, its chapters to a cast, and the cast to pages."""
