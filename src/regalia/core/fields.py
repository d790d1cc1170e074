"""Checked reading of JSON-like data: options, positions and views."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from operator import index
from typing import Any

from regalia.core.counting import counted
from regalia.core.errors import BadOption, RegaliaError, quoted
from regalia.core.text import MAX_MOVE_LENGTH, MAX_POSITION_SIZE, key_name, plain, words

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def suggestion(name: str, known: Collection[str]) -> str:
    """Ends a message about an unknown name, with the nearest known name or a list of them."""
    if len(known) <= 10:
        return f"; choose from {', '.join(known)}"
    close = get_close_matches(name[:40], list(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""


class Field:
    """One value, with the path that names it in errors. An absent value is None."""

    def __init__(self, value: Any, path: str, error: type[RegaliaError]) -> None:
        self.value = value
        self.path = path
        self.error = error

    @property
    def is_absent(self) -> bool:
        return self.value is None

    def refuse(self, reason: str, **details: int | str) -> RegaliaError:
        """An error that names this field. The pages translate the reason from the detail `why`."""
        return self.error("bad-value", f"{self.path} {reason}", field=self.path, **details)

    def _expected(self, what: str) -> RegaliaError:
        if self.is_absent:
            return self.refuse(f"is missing; it must be {what}")
        return self.refuse(f"must be {what}, not {quoted(self.value)}")

    def _short_text(self) -> str | None:
        is_short = isinstance(self.value, str) and len(self.value) <= MAX_MOVE_LENGTH
        return plain(self.value).strip().lower() if is_short else None

    def number(self, low: int, high: int, default: int | None = None) -> int:
        if self.is_absent and default is not None:
            return default
        if type(self.value) is int and low <= self.value <= high:
            return self.value
        value, text = self.value, self._short_text()
        if text is not None and text.isdecimal():
            value = int(text)
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        try:
            if not isinstance(value, bool) and low <= index(value) <= high:
                return index(value)
        except TypeError:
            pass
        raise self._expected(f"a whole number from {low} to {high}")

    def flag(self, default: bool = False) -> bool:
        if self.is_absent:
            return default
        if isinstance(self.value, bool):
            return self.value
        truth = _TRUTHS.get(self._short_text() or "")
        if truth is None:
            raise self._expected("true or false")
        return truth

    def name(self, known: Collection[str], default: str | None = None) -> str:
        """One of the known names. `Town Hall` is read as `town-hall`."""
        if self.is_absent and default is not None:
            return default
        if type(self.value) is str and self.value in known:
            return self.value
        text = self._short_text()
        if type(self.value) is int and self.value.bit_length() < 32:
            text = str(self.value)
        if text is None:
            raise self._expected("a name")
        name = "-".join(words(text)).replace("_", "-").replace("'", "")
        if name not in known:
            raise self.refuse(f"cannot be {quoted(self.value)}{suggestion(name, known)}")
        return name

    def names(self, known: Collection[str], most: int) -> list[str]:
        """Known names, given as a list or as text. Text is split at commas, or else at spaces."""
        listed = self
        if isinstance(self.value, str):
            text = self.value[:MAX_POSITION_SIZE]
            parts = (
                [part for part in text.split(",") if part.strip()] if "," in text else words(text)
            )
            is_one_name = "-".join(words(text)).replace("'", "") in known
            listed = Field([text] if is_one_name else parts, self.path, self.error)
        names = [item.name(known) for item in listed.items(most)]
        for name in names:
            if names.count(name) > 1:
                raise self.refuse(f"names {name} twice")
        return names

    def items(self, most: int, least: int = 0) -> list["Field"]:
        """A list's entries. An absent list is empty."""
        values = [] if self.is_absent else self.value
        if not isinstance(values, list | tuple):
            raise self._expected("a list")
        if not least <= len(values) <= most:
            allowed = ("" if least == most else f"{least} to ") + counted(most, "entry", "entries")
            raise self.refuse(f"must have {allowed}, not {len(values)}")
        return [Field(value, f"{self.path}[{at}]", self.error) for at, value in enumerate(values)]

    def keyed(self, *known: str) -> dict[str, "Field"]:
        """An object's value for each known key. An absent object is empty."""
        given = {} if self.is_absent else self.value
        if not isinstance(given, Mapping):
            raise self._expected("an object")
        values: dict[str, Any] = {}
        for key, value in given.items():
            name = key if key in known else key_name(str(key)[:MAX_MOVE_LENGTH])
            if name not in known:
                raise self.refuse(f"has no key {quoted(key)}{suggestion(name, known)}")
            if name in values:
                raise self.refuse(f"has {name} twice")
            values[name] = value
        return {key: Field(values.get(key), f"{self.path}.{key}", self.error) for key in known}


def read_seat(seat: object, players: int) -> int:
    return Field(seat, "seat", BadOption).number(0, players - 1)
