"""The screens that import a module, and let its owner mend the result."""
