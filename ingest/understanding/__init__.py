"""A `Book` in, the parts of an adventure out."""
