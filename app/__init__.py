"""All that people and programs touch. It wires the other folders together."""
