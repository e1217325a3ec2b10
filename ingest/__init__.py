"""Documents become adventures: pages, blocks, outline, scenes, contents, exits, a checked adventure."""
