"""Names and chat lines."""

import unicodedata

from regalia.server.refusal import Refusal

# Persian spelling and emoji need these two. Other invisible marks could reorder nearby words.
_JOINERS = "\u200c\u200d"


def clean(text: str, limit: int) -> str:
    """One line without control or direction marks. It may be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    line = " ".join("".join(kept).split()).strip(_JOINERS + " ")
    if len(line) > limit:
        raise Refusal("text-too-long", limit=limit)
    return line
