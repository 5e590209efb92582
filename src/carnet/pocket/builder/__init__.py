"""Builds the static site. scripts/site installs what it needs, and runs it."""
