"""Settings under which each game ends after few moves, and their command line."""

SHORT = {
    "bataille": {"seed": 54, "options": {"face_down": 3}},
    "pouilleux": {"seed": 5, "options": {"pack": 35}},
    "menteur": {"seed": 1, "players": 3, "options": {"limit": 15}},
    "kems": {"seed": 3, "options": {"limit": 10}},
    "pige": {"seed": 1, "options": {"group": 2}},
    "huit": {"seed": 7, "players": 2},
    "snap": {"seed": 1, "options": {"look_ms": 300}},
    "reussite": {"seed": 2},
}
