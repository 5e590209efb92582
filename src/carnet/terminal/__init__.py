"""The games in a terminal: a full screen, or line by line. docs/terminal.md is the manual."""
