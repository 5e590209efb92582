"""Draws cards, animals, icons and scenes as SVG."""
