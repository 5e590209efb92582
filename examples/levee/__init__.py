"""A template game. Copy this folder, and give the folder and `GAME` in rules.py the same new id."""
