"""Secrets, and the hashes by which the server knows them."""

import hashlib
import hmac
import secrets

from regalia.core.text import plain

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_UPLOAD_ID_BYTES = 20
_ID_LENGTH = 12


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def id_from(digest: str) -> str:
    """An id like those of `new_id`, which a hexadecimal digest decides."""
    number, base = int(digest, 16), len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(_ID_LENGTH))


def new_code(groups: int) -> str:
    """A code for a person to read and type. Each group of four holds nearly 20 bits."""
    letters = "".join(secrets.choice(_ID_LETTERS) for _ in range(4 * groups)).upper()
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def read_code(text: str) -> str:
    """Normalises a typed code: case, spacing, dashes and the digits' script do not matter."""
    return "".join(letter for letter in plain(text).casefold() if letter.isalnum())


def signed(secret: str, *context: str) -> str:
    text = "\n".join(context).encode("utf-8", "surrogatepass")
    return hmac.digest(secret.encode(), text, "sha256").hex()[:40]


def invite_to(secret: str, table_or_tournament: str) -> str:
    """The invite's secret.

    It is derived and not stored, so that each of a player's devices can show the link.
    """
    return signed(secret, "invite", table_or_tournament)[:32]


def upload_id_for(record: str) -> str:
    return hashlib.blake2b(record.encode(), digest_size=_UPLOAD_ID_BYTES).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "surrogatepass")).hexdigest()


def unknown_hash() -> str:
    """The hash of a token that nobody has."""
    return hashed(new_token())


def token_for(key: str | None, *context: str) -> str:
    """A new token.

    With a client's retry key, the same request gives the same token though none is stored.
    """
    return new_token() if key is None else hashed("\n".join(["token", key, *context]))[:48]
