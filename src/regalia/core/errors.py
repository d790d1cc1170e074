"""Errors for bad input. The pages translate each from its stable code and its details."""

from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from regalia.core.schemas import Cause


class RegaliaError(ValueError):
    """Bad input. The message names the cause, and the line when the input was a file."""

    def __init__(self, code: str, message: str, /, **details: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        line = self.details.get("line")
        return self.message if line is None else f"line {line}: {self.message}"

    def cause(self) -> "Cause":
        return {"code": self.code, "details": self.details}

    def at_line(self, line: int) -> Self:
        self.details["line"] = line
        return self


class IllegalMove(RegaliaError):
    """The move cannot be read, or the rules forbid it now."""


class BadOption(RegaliaError):
    """An argument or a game's option is unknown, out of range, or clashes with another."""


class BadPosition(RegaliaError):
    """The position or view cannot be read, or is impossible."""


class BadRecord(RegaliaError):
    """The record cannot be read."""


def quoted(value: object) -> str:
    """A user's value, made short and harmless for a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, str) and len(value) > 40:
        value = value[:40] + "…"
    return repr(value)[:80]
