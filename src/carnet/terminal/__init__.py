"""The games in a terminal: a full screen, or line by line. docs/usage.md is the manual."""
