"""Names the bytes of an observation from a layout.

Each line of a layout is a row of eight bytes, and a dash stands for a byte that is always 0.
"""

UNUSED = "-"


def named(layout: str, *parts: str) -> list[str]:
    """The layout once for each part, with the part's name before each of its own."""
    prefixes = [f"{part}." for part in parts] or [""]
    names = layout.split()
    return [name if name == UNUSED else prefix + name for prefix in prefixes for name in names]


def numbered(part: str, count: int) -> list[str]:
    return [f"{part}_{number + 1}" for number in range(count)]


def distinct(names: list[str]) -> list[str]:
    """Gives each unused byte a name of its own."""
    return [f"unused_{index}" if name == UNUSED else name for index, name in enumerate(names)]
