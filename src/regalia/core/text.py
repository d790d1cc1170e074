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
# The Ctrl-Z with which old editors end a file, unless it is part of a wider character.
_CTRL_Z = re.compile(rb"(?<!\0)\x1a+\Z")
_MARGIN = r"^[ \t\u200e\u200f\u202a-\u202e\u2066-\u2069]*+"
# A Markdown fence starts a line, and may be followed by a language's name or by the data itself.
_FENCE = re.compile(
    _MARGIN + r"(?:`{3,}+|~{3,}+)(?:(?! *+regalia +record)[^{`\n]*+)?", re.MULTILINE | re.IGNORECASE
)
_START_OF_DATA = re.compile(_MARGIN + r"(?:\{|regalia +record)", re.MULTILINE | re.IGNORECASE)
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


def read_document(source: object, limit: int, error: type[RegaliaError]) -> str:
    """The text of a record or a position, taken out of a Markdown fence if it stands in one.

    The fence and the prose around it become blank, so that each line keeps its number.
    """
    text = decode(source, limit, error)
    if "```" not in text and "~~~" not in text:
        return text
    parts = _FENCE.split(text)
    if len(parts) == 1 or _START_OF_DATA.search(parts[0]):
        return "".join(parts)
    blocks = [at for at in range(1, len(parts), 2) if _START_OF_DATA.search(parts[at])]
    if len(blocks) > 1:
        message = "the text has several fenced records or positions; give one at a time"
        raise error("several-blocks", message)
    if not blocks:
        return "".join(parts)
    # Chats also let the closing fence stand right after a position's last brace.
    block = re.split(r"(?<=\})[ \t]*+```++[ \t]*+$", parts[blocks[0]], flags=re.MULTILINE)[0]
    return "\n" * "".join(parts[: blocks[0]]).count("\n") + block


def _decode_bytes(data: bytes, error: type[RegaliaError]) -> str:
    # Only files need chardet, so `import regalia` does not load it.
    from chardet import detect

    # To chardet, a Ctrl-Z makes a short file look binary.
    sample = data[:-8] + _CTRL_Z.sub(b"", data[-8:])
    found = detect(sample, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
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
