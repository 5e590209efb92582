"""Draws cards, animals, icons and scenes as SVG. `carnet.games.pictures` gives them by name."""
