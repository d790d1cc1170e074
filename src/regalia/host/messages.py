"""Reads and makes the messages of a live connection. `table/viewers.py` makes the states."""

from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from regalia.core.errors import RegaliaError
from regalia.host.refusal import bad_request, body_of, status_of
from regalia.host.schemas.requests import Hello, Ping, SocketMove
from regalia.host.schemas.tables import ChatMessage, Presence

T = TypeVar("T")
Message = dict[str, object]

HELLO = TypeAdapter(Hello)
AFTER_HELLO: TypeAdapter[SocketMove | Ping] = TypeAdapter(
    Annotated[SocketMove | Ping, Field(discriminator="type")]
)


def parse(schema: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return schema.validate_json(text)
    except ValidationError as invalid:
        raise bad_request(invalid.errors()) from None


def error(cause: RegaliaError, answered: SocketMove | Ping | None = None) -> Message:
    """An error message.

    It has the key of the move that it answers, so the client knows which was refused.
    """
    key = answered.key if isinstance(answered, SocketMove) else None
    return {"type": "error", "status": status_of(cause), **body_of(cause), "key": key}


def pong(now: int, version: int) -> Message:
    return {"type": "pong", "now": now, "version": version}


def chat(lines: list[ChatMessage], replaces: bool) -> Message:
    return {"type": "chat", "messages": lines, "reset": replaces}


def presence(present: Presence) -> Message:
    return {"type": "presence", **present}
