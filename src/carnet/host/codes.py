"""Table codes, which children read aloud, and device tokens, which nobody should guess."""

import hashlib
import re
import secrets
from collections.abc import Container

# Without vowels a code spells no word. G, L, Q and V look too much like C, I, O and U.
LETTERS = "BCDFHJKMNPRSTWXZ"
LENGTH = 4

# What is still rude or hateful without vowels, in French or English.
_RUDE = re.compile(
    "BCH|BDSM|BJ|BRDR|BSTR|BT[CDE]|BTRD|BZ|CHT|CK|CN[DNRST]|CRP|CZZ|DMN|DTC|FC|FDP|FK|FFS|FT[CFR]"
    "|HH|JZ|KK|KNT|MF|MRD|NCR|NKR|NSFW|NTM|NZ|PD|PN[SZ]|PRN|PT[NS]|PWN|RP[DS]|SHT|SS|STF|SX|THC"
    "|TMR|TRD|TTS|TW[TR]|WC|WHR|WNK|WT[FH]|XX|ZB|ZZ"
)
_TRIES = 500
_CODE = re.compile(f"[A-Z]{{{LENGTH}}}")


def new_code(*taken: Container[str], initials: str = LETTERS) -> str | None:
    """A free code, or None if next to none is left. The limit on stored tables keeps most free."""
    for _ in range(_TRIES):
        code = "".join(map(secrets.choice, [initials, *[LETTERS] * (LENGTH - 1)]))
        if not any(code in each for each in taken) and not _RUDE.search(code):
            return code
    return None


def new_invitation() -> str:
    """Twice a code: the limit on wrong codes keeps it out of reach, and a child can type it."""
    return f"{new_code()}{new_code()}"


def read_code(typed: str) -> str:
    """A code as it is stored, or "" if this cannot be one."""
    code = typed.strip().upper()
    return code if _CODE.fullmatch(code) else ""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """All that the room and the database know of a token. 192 random bits need no salt."""
    return hashlib.sha256(token.encode()).hexdigest()
