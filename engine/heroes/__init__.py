"""Making heroes, equipping them and raising their level."""
