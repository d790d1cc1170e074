"""Secrets, and the hashes by which the server knows them."""

import hashlib
import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
# Longer than any table's id.
_STUDY_ID_BYTES = 20


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def study_id_for(record: str) -> str:
    return hashlib.blake2b(record.encode(), digest_size=_STUDY_ID_BYTES).hexdigest()


def is_study_id(text: str) -> bool:
    return len(text) == 2 * _STUDY_ID_BYTES and text.isalnum()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "surrogatepass")).hexdigest()


def token_for(key: str | None, *context: str) -> str:
    """With a client's retry key, the same request gives the same token though none is stored."""
    return new_token() if key is None else hashed("\n".join(["token", key, *context]))[:48]
