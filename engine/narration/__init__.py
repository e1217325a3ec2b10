"""Events become text: plain prose from the catalogues, then a voice from a model, past a guard."""
