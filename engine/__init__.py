"""The game itself: no files, network, clock or model. What it needs from outside is declared in `ports`."""
