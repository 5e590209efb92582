"""What the scripts say before the catalogues are installed. It must run on Python 3.6."""

import runpy
import sys
from pathlib import Path

_DOWNLOADS = "https://www.python.org/downloads/"
_LANGUAGE_FILE = Path(__file__).resolve().parents[2] / "src/carnet/cli/system_language.py"
TEXTS = {
    "old_python": {
        "en": "Carnet de cartes needs Python 3.11 or newer, and this is {version}. Get it at "
        "{downloads}\nTo use one that is installed: PYTHON=python3.13 scripts/play",
        "fr": "Le Carnet de cartes a besoin de Python 3.11 ou plus récent, et celui-ci est le "
        "{version}. Il se télécharge ici : {downloads}\n"
        "Pour en prendre un déjà installé : PYTHON=python3.13 scripts/play",
    },
    "installing": {
        "en": "Installing {lock} into {folder}. This is done once.",
        "fr": "Installation de {lock} dans {folder}. Ce n'est à faire qu'une fois.",
    },
    "no_venv": {
        "en": "The environment could not be made in {folder}.",
        "fr": "Impossible de créer l'environnement dans {folder}.",
    },
    "no_pip": {
        "en": "This Python cannot set up pip. On Debian or Ubuntu: sudo apt install python3-venv",
        "fr": "Ce Python ne sait pas installer pip. Sur Debian ou Ubuntu : "
        "sudo apt install python3-venv",
    },
    "no_packages": {
        "en": "The packages could not be installed: the lines above say why. "
        "The first run needs an internet connection.",
        "fr": "Impossible d'installer les paquets : les lignes ci-dessus disent pourquoi. "
        "Le premier lancement a besoin d'internet.",
    },
    "no_packages_32_bits": {
        "en": "The packages could not be installed: some are not made for a 32-bit Python like "
        "this one. Get a 64-bit one at {downloads} and delete {folder}.",
        "fr": "Impossible d'installer les paquets : certains n'existent pas pour un Python 32 bits "
        "comme celui-ci. Prends-en un de 64 bits sur {downloads} et efface {folder}.",
    },
    "no_checkout": {
        "en": "This checkout could not be installed into {folder}.",
        "fr": "Impossible d'installer le Carnet dans {folder}.",
    },
}


def say(key: str, **details: object) -> str:
    given = [word for word in sys.argv[1:] if word.startswith("--lang=")]
    given += [after for word, after in zip(sys.argv, sys.argv[1:]) if word == "--lang"]  # noqa: B905
    lang = given[-1].rpartition("=")[2] if given else _system_language()
    text = TEXTS[key]["fr" if lang.lower().startswith("fr") else "en"]
    return text.format(downloads=_DOWNLOADS, **details)


def old_python() -> str:
    return say("old_python", version=sys.version.split()[0])


def _system_language() -> str:
    return str(runpy.run_path(str(_LANGUAGE_FILE))["locale_language"]())
