"""Derives one seed from others."""

from hashlib import blake2b


def seed_from(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())
