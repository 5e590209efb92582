"""Written by `scripts/bench fit_bots pige`. Do not edit."""

from typing import Final

FOR_TWO: Final = {
    "cards held in secret": 0.8,
    "ends the game, by lead": 0.0,
    "gathers for a rival": 0.0,
    "group": 57.44,
    "holds three": 16.8,
    "holds two": 11.06,
    "known elsewhere": -4.0,
    "shrinks a small hand, by lead": 1.2,
    "success": -14.51,
    "success, by cards held": 2.25,
    "success, by the lake": 14.07,
    "sure": 9.75,
    "sure, makes three": 8.09,
    "sure, of a rank told": 0.0,
    "sure, with more elsewhere": 0.0,
    "sure, with the rest elsewhere": 0.0,
    "tells the rank": 19.52,
    "tells the rank to a rival": 0.0,
    "tells the rank, by cards held": -8.87,
    "tells the rank, by the lake": -1.87,
}

FOR_MORE: Final = {
    "cards held in secret": 2.16,
    "ends the game, by lead": 44.78,
    "gathers for a rival": -20.8,
    "group": 54.59,
    "holds three": 16.84,
    "holds two": 12.1,
    "known elsewhere": 0.16,
    "shrinks a small hand, by lead": 31.95,
    "success": 3.82,
    "success, by cards held": 7.11,
    "success, by the lake": -9.41,
    "sure": 19.02,
    "sure, makes three": 19.65,
    "sure, of a rank told": -17.97,
    "sure, with more elsewhere": 21.56,
    "sure, with the rest elsewhere": 6.12,
    "tells the rank": -4.48,
    "tells the rank to a rival": -5.12,
    "tells the rank, by cards held": 5.06,
    "tells the rank, by the lake": -7.07,
}
