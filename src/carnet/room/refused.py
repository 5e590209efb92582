"""A request that the room turns down."""

from typing import Any

from carnet.engine.errors import CarnetError

Frame = dict[str, Any]


class Refused(CarnetError):
    """`code` is a key under `refusals` in the catalogues, and `details` its placeholders."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


def answer(request_id: int | None, refused: Refused | None) -> Frame | None:
    """The frame that answers a request. One with no id hears only of a refusal."""
    if refused is not None:
        return {
            "type": "refused",
            "id": request_id,
            "code": refused.code,
            "details": refused.details,
        }
    return None if request_id is None else {"type": "ack", "id": request_id}
