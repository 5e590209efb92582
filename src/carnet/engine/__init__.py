"""The rules engine. It knows no game, no clock and no screen."""
