"""QR codes, and `POST api/qr`, which draws those of a class's links."""

import asyncio
from typing import Annotated

import msgspec
import segno
from aiohttp.web import Request, RequestPayloadError, Response, json_response

from carnet.host.api import ApiError
from carnet.host.class_protocol import MAX_PUPILS

_Link = Annotated[str, msgspec.Meta(max_length=200, pattern=r"^https?://[!-~]+$")]
_LINKS = msgspec.json.Decoder(Annotated[list[_Link], msgspec.Meta(max_length=MAX_PUPILS)])


def qr_code(url: str) -> str:
    """An SVG, as a `data:` URI."""
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)


class QrRoute:
    """The links hold secrets, so they come in the body, which no proxy logs."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    async def answer(self, request: Request) -> Response:
        try:
            links = _LINKS.decode(await request.read())
        except (msgspec.DecodeError, UnicodeError, ConnectionError, RequestPayloadError):
            raise ApiError("bad_links") from None
        async with self._one_at_a_time:
            return json_response(await asyncio.to_thread(lambda: [*map(qr_code, links)]))
