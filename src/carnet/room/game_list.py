"""The games on offer, with their table sizes, house rules and bot levels."""

from typing import Any

from carnet.engine.options import Judges
from carnet.games import all_games, bots_of
from carnet.games.album import album_of, page_colour
from carnet.room.tutorial import script_of


def describe_games() -> list[dict[str, Any]]:
    return [
        {
            "id": spec.id,
            "players": spec.players,
            "usual_players": spec.usual_players,
            "minutes": spec.minutes,
            "age": spec.age,
            "stickers": list(album_of(spec.id).stickers),
            "colour": page_colour(spec.id),
            "real_time": spec.real_time,
            "secret_hands": spec.secret_hands,
            "team_size": spec.team_size,
            "skill": spec.skill,
            "gage": spec.gage,
            "judge": any(isinstance(option, Judges) for option in spec.options.values()),
            "guided": script_of(spec.id) is not None,
            # `random` is a yardstick, and no fun to play against.
            "levels": [level for level in bots_of(spec.id) if level != "random"] or ["random"],
            "options": [
                {"name": option.name, "values": option.values, "default": option.default}
                for option in spec.options.values()
                if not isinstance(option, Judges)
            ],
            "small_children": {
                "options": spec.small_children,
                "minutes": spec.small_children_minutes,
            },
        }
        for spec in all_games()
    ]
