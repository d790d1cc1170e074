"""Answers as they are sent."""

import orjson
from starlette.responses import PlainTextResponse, Response

from regalia.core.errors import RegaliaError
from regalia.host.refusal import body_of, status_of


def json_response(data: object, status: int = 200) -> Response:
    """Skips FastAPI's check against the route's type, which is slow. The tests make that check."""
    return Response(orjson.dumps(data), status, media_type="application/json")


def refusal_response(error: RegaliaError) -> Response:
    response = json_response(body_of(error), status_of(error))
    if response.status_code in (429, 503):
        response.headers["retry-after"] = "2"
    elif response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


def download(text: str, file_name: str, kind: str = "text/plain") -> Response:
    saved_as = f'attachment; filename="{file_name}"'
    return PlainTextResponse(text, headers={"content-disposition": saved_as}, media_type=kind)
