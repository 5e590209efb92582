"""What a simulation plays, in words for a class and as a command."""

from carnet.lab.measures import bot_name
from carnet.lab.plan import Plan
from carnet.texts import Catalogue
from carnet.texts.sentence import spelled


def variant_names(plan: Plan, texts: Catalogue) -> list[str]:
    """One empty name unless an option is being compared."""
    if (name := plan.compared) is None:
        return [""]
    return [texts.option_value(plan.game, name, options[name]) for options in plan.variants]


def setting_lines(plan: Plan, texts: Catalogue) -> list[str]:
    bots = ", ".join(bot_name(name, texts) for name in dict.fromkeys(plan.names))
    return [*rules_lines(plan, texts), bots]


def rules_lines(plan: Plan, texts: Catalogue) -> list[str]:
    """The game, its players, and each house rule that is not the booklet's."""
    lines = [texts.text(f"games.{plan.game}.name"), texts.text("lab.players", count=plan.players)]
    for name, value in plan.variants[0].items():
        label = texts.option_name(plan.game, name)
        if name == plan.compared:
            lines.append(texts.text("lab.compared", name=label))
        elif value != plan.spec.options[name].default:
            meaning = texts.option_value(plan.game, name, value)
            lines.append(texts.text("lab.house_rule", name=label, meaning=meaning))
    return lines


def command_of(plan: Plan, command: str = "simulate") -> str:
    """It says all but the seed, and which games to play."""

    def typed(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, list) else spelled(value)

    words = [f"carnet {command} {plan.game} --players {plan.players}"]
    words.append(f"--bots {','.join(plan.names)}")
    for name, value in plan.variants[0].items():
        if name == plan.compared:
            words.append(f"--compare {name}={typed([typed(v[name]) for v in plan.variants])}")
        elif value != plan.spec.options[name].default:
            words.append(f"--option {name}={typed(value)}")
    return " ".join(words)
