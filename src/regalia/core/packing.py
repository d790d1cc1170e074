"""Small counts, a byte each, packed eight to a word with the first lowest."""

from mypy_extensions import i64


def three(first: i64, second: i64, third: i64) -> i64:
    """Packs three counts into a word's last bytes. The first five are left for the colours."""
    return first << 40 | second << 48 | third << 56


def eight(a: i64, b: i64, c: i64, d: i64, e: i64, f: i64, g: i64, h: i64) -> i64:
    return a | b << 8 | c << 16 | d << 24 | e << 32 | three(f, g, h)


def byte_at(place: i64, count: i64) -> i64:
    return count << 8 * place
