"""All that is stored: games, their search indexes and the library of adventures."""
