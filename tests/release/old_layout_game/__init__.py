"""A game written outside the package for release 0.1.0, with every kind of file. Never edit it."""
