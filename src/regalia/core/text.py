"""Reads text as people really type and save it."""

import json
import re
import unicodedata
from typing import Any

from regalia.core.errors import RegaliaError, quoted

MAX_MOVE_LENGTH = 200
MAX_POSITION_SIZE = 100_000
MAX_RECORD_SIZE = 1_000_000

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]
_PUNCTUATION = str.maketrans("،؛؟“”„‘’‐‑–—−", ',;?"""\'\'-----')
_LINE_BREAK = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_SEPARATORS = re.compile(r"[\s,;]+")
_STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')


def decode(source: object, limit: int, error: type[RegaliaError]) -> str:
    """Text with plain line ends, from a string or a file's bytes. `limit` is in characters."""
    if not isinstance(source, str | bytes | bytearray):
        raise error("not-text", f"expected text, not {quoted(source)}")
    too_long = error("too-large", f"the text is longer than {limit:,} characters", limit=limit)
    if len(source) > 4 * limit + 4:
        raise too_long
    text = source if isinstance(source, str) else _decode_bytes(bytes(source), error)
    if len(text) > limit:
        raise too_long
    # This also drops the Ctrl-Z with which old editors end a file.
    return _LINE_BREAK.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _decode_bytes(data: bytes, error: type[RegaliaError]) -> str:
    # Only files need chardet, so `import regalia` does not load it.
    from chardet import detect

    found = detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    if found is None:
        message = "this is not text, or its encoding cannot be told; save the file as UTF-8"
        raise error("bad-encoding", message)
    try:
        return data.decode(found)
    except UnicodeDecodeError as fault:
        line = fault.object[: fault.start].decode(fault.encoding, "replace").count("\n") + 1
        message = f"this is not {fault.encoding.upper()} text; save the file as UTF-8"
        raise error("bad-encoding", message).at_line(line) from None


def mended(text: str) -> str:
    """Replaces each lone surrogate with U+FFFD, since JSON can hold one and UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def plain(text: str) -> str:
    """The text without invisible marks, and with ASCII digits, spaces and punctuation."""
    if text.isascii():
        return text
    kept = (
        str(unicodedata.decimal(letter, letter))
        for letter in unicodedata.normalize("NFKC", text)
        if unicodedata.category(letter) != "Cf"
    )
    return "".join(kept).translate(_PUNCTUATION)


def words(text: str) -> list[str]:
    """Lower-case words, split at spaces and commas, with numbers free of leading zeros."""
    found = (word for word in _SEPARATORS.split(plain(text).lower()) if word)
    return [word.lstrip("0") or "0" if word.isdecimal() else word for word in found]


def key_name(text: str) -> str:
    """The standard spelling of a key or option: `Short takes` is `short_takes`."""
    return "_".join(words(text)).replace("-", "_")


def read_json(text: str, error: type[RegaliaError]) -> Any:
    """JSON, forgiving trailing commas and curly quotes, and refusing a key given twice."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for given, value in pairs:
            key = given if given.isascii() else mended(given)
            if key in found:
                raise error("given-twice", f"{quoted(key)} is given twice", field=key[:40])
            found[key] = value
        return found

    if not text.strip():
        raise error("bad-json", "this is not JSON: it is empty")
    text = _STRING_OR_TRAILING_COMMA.sub(lambda match: match[1] or "", plain(text))
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except RegaliaError:
        raise
    except json.JSONDecodeError as fault:
        message = f"this is not JSON: {fault.msg.lower()} (column {fault.colno})"
        raise error("bad-json", message).at_line(fault.lineno) from None
    except (RecursionError, ValueError):
        raise error("bad-json", "the JSON is nested too deeply or holds a huge number") from None
