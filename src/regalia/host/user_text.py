"""Cleans the names and chat lines that users type."""

import unicodedata

from regalia.host.limits import Limits
from regalia.host.refusal import Refusal

# Persian spelling and emoji need these two joiners. Other invisible marks are removed, since they
# could reorder nearby words.
_JOINERS = "\u200c\u200d"
_ARABIC_TO_PERSIAN = str.maketrans("يك", "یک")


def clean(text: str, limit: int) -> str:
    """One line without control or direction marks. It may be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    line = " ".join("".join(kept).split()).strip(_JOINERS + " ")
    if len(line) > limit:
        raise Refusal("text-too-long", limit=limit)
    return line


def required(text: str, limit: int) -> str:
    line = clean(text, limit)
    if not line:
        raise Refusal("text-empty")
    return line


def read_name(name: str | None, limits: Limits) -> str | None:
    return clean(name or "", limits.name_length) or None


def search_key(name: str | None) -> str:
    """Equal for names that differ only in case, accents, spacing, or a keyboard's letter forms."""
    letters = unicodedata.normalize("NFKD", name or "").casefold().translate(_ARABIC_TO_PERSIAN)
    return "".join(c for c in letters if unicodedata.category(c)[0] not in "MCZ")
