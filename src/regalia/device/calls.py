"""A request from the pages, and the table of routes that finds its handler."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import BaseModel, ValidationError

from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.device.room import Room, Services
from regalia.host import tokens
from regalia.host.refusal import Refusal, bad_request

Model = TypeVar("Model", bound=BaseModel)

_LARGEST_NUMBER = 2**31 - 1


class Request(NamedTuple):
    method: str
    # From "/api" on, with the query.
    address: str
    # A seat's token, or the host's.
    token: str = ""
    body: str = ""


class Call:
    """What a route is given. The player is not among it, since a device has only one."""

    def __init__(self, request: Request, path: dict[str, str], services: Services) -> None:
        self.path = path
        self.query = dict(parse_qsl(urlsplit(request.address).query))
        self.token_hash = tokens.hashed(request.token) if request.token else None
        self.services = services
        self.store, self.limits = services.store, services.limits
        self.think = services.thinking.do
        self._body = request.body

    @property
    def room(self) -> Room:
        return self.services.room(self.path["table_id"])

    def body(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self._body or "{}")
        except ValidationError as invalid:
            raise bad_request(invalid.errors()) from None

    def number(self, name: str) -> int | None:
        """A number in the path or the query, if it is there."""
        text = (self.query | self.path).get(name)
        return None if text is None else Field(text, name, BadOption).number(0, _LARGEST_NUMBER)


# It gives the answer's data, or the text of a file.
Handler = Callable[[Call], Awaitable[Any]]

# By the method and the path, written as in the server's description of its routes.
ROUTES: dict[tuple[str, str], Handler] = {}


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    return lambda handler: ROUTES.setdefault((method, f"/api{path}"), handler)


async def answer(request: Request, services: Services) -> Any:
    asked = urlsplit(request.address).path
    for (method, path), handler in ROUTES.items():
        if method == request.method and (parts := match(path, asked)) is not None:
            return await handler(Call(request, parts, services))
    raise Refusal("needs-server")


def match(path: str, asked: str) -> dict[str, str] | None:
    """The values of the path's {parts}, if it is the one that was asked for."""
    if not asked.startswith(path.partition("{")[0]):
        return None
    found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path), asked)
    return found and {name: unquote(value) for name, value in found.groupdict().items()}
