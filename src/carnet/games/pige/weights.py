"""Written by `scripts/bench fit_bots pige`. Do not edit."""

from typing import Final

# For 2, 3, 4 players.
WEIGHTS: Final = {
    "cards held in secret": [-0.0, 2.16, 1.48],
    "ends the game, by lead": [0.0, 14.56, 30.32],
    "gathers for a rival": [0.0, -19.04, -13.08],
    "group": [23.52, 51.72, 70.0],
    "holds three": [35.88, 20.6, 14.8],
    "holds two": [5.96, 10.88, 6.48],
    "known elsewhere": [-4.0, -9.72, -8.44],
    "shrinks a small hand, by lead": [7.52, 9.68, 35.88],
    "success": [5.4, -3.28, -6.28],
    "success, by cards held": [20.24, 15.12, 8.4],
    "success, by the lake": [-11.72, -17.52, 13.2],
    "sure": [23.52, 22.96, 18.52],
    "sure, makes three": [7.2, 10.0, 21.92],
    "sure, of a rank told": [0.0, -12.4, -24.2],
    "sure, with more elsewhere": [0.0, 0.0, 20.16],
    "sure, with the rest elsewhere": [0.0, 0.0, -3.08],
    "tells the rank": [16.04, 5.44, -5.28],
    "tells the rank to a rival": [0.0, -16.92, -10.64],
    "tells the rank, by cards held": [-1.16, 0.48, 8.8],
    "tells the rank, by the lake": [-15.76, -5.08, -17.32],
}
