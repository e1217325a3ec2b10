"""Language models and embedders, behind the ports that the engine declares."""
