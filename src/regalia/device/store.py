"""The device's database: JSON documents under keys, changed several at a time or not at all.

Each open tab has a worker of its own, and they share the database. So a change names what it had
read, and starts again if another tab has written there meanwhile.
"""

import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Generic, NotRequired, TypeVar

from typing_extensions import TypedDict

from regalia.device.browser import Browser
from regalia.host.refusal import Refusal

T = TypeVar("T")

_ATTEMPTS = 20
_AFTER_EVERY_KEY = "\uffff"


class Kind(Generic[T]):
    """The documents of one type. Each is stored under "NAME/ID"."""

    def __init__(self, name: str) -> None:
        self.name = name

    def key(self, id: str) -> str:
        return f"{self.name}/{id}"


class Write(TypedDict):
    key: str
    # None deletes the document.
    text: str | None
    # The text that must still be stored there, if the document was read first.
    expected: NotRequired[str | None]


class Change:
    """Reads documents, and gathers the writes that `Store.change` then makes together."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._seen: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}

    async def _read(self, first: str, last: str) -> dict[str, str]:
        answer = await self._browser.read(first, last)
        if not answer:
            raise Refusal("device-cannot-store")
        found: dict[str, str] = json.loads(answer)
        for key, text in found.items():
            self._seen.setdefault(key, text)
        return found

    async def text(self, kind: Kind[T], id: str) -> str | None:
        """The document as it is stored, which is quicker to compare than to read."""
        key = kind.key(id)
        if key not in self._seen and key not in self._written:
            self._seen.setdefault(key, (await self._read(key, key)).get(key))
        return self._written[key] if key in self._written else self._seen[key]

    async def get(self, kind: Kind[T], id: str) -> T | None:
        text = await self.text(kind, id)
        document: T | None = None if text is None else json.loads(text)
        return document

    async def all(self, kind: Kind[T], ids_from: str = "") -> dict[str, T]:
        """The stored documents by id, or those whose ids begin with `ids_from`."""
        start = kind.key(ids_from)
        found = await self._read(start, start + _AFTER_EVERY_KEY)
        return {key.removeprefix(kind.key("")): json.loads(text) for key, text in found.items()}

    def put(self, kind: Kind[T], id: str, document: T) -> None:
        self.put_text(kind, id, json.dumps(document, separators=(",", ":")))

    def put_text(self, kind: Kind[T], id: str, text: str) -> None:
        self._written[kind.key(id)] = text

    def remove(self, kind: Kind[T], id: str) -> None:
        self._written[kind.key(id)] = None

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Forgets the block's writes if it raises."""
        before = dict(self._written)
        try:
            yield
        except Exception:
            self._written = before
            raise

    def writes(self) -> list[Write]:
        found: list[Write] = [{"key": key, "text": text} for key, text in self._written.items()]
        for write in found:
            if write["key"] in self._seen:
                write["expected"] = self._seen[write["key"]]
        return found


class Store:
    def __init__(self, browser: Browser, make_room: Callable[[Change], Awaitable[None]]) -> None:
        """`make_room` deletes what can be worked out again. It runs when the device is full."""
        self._browser = browser
        self._make_room = make_room

    def reader(self) -> Change:
        return Change(self._browser)

    async def change(self, work: Callable[[Change], Awaitable[T]]) -> T:
        """Runs `work` and stores what it wrote. It may be run several times."""
        for _ in range(_ATTEMPTS):
            change = Change(self._browser)
            result = await work(change)
            outcome = await self._write(change)
            if outcome == "done":
                return result
            if outcome == "failed":
                raise Refusal("device-cannot-store")
            if outcome == "full" and not await self._has_made_room():
                raise Refusal("device-full")
        raise Refusal("device-cannot-store")

    async def _write(self, change: Change) -> str:
        writes = change.writes()
        return await self._browser.write(json.dumps(writes)) if writes else "done"

    async def _has_made_room(self) -> bool:
        change = Change(self._browser)
        await self._make_room(change)
        return bool(change.writes()) and await self._write(change) == "done"
