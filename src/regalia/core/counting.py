"""English plurals, for messages and the terminal."""


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


class Count(int):
    """In a template, `{short:token}` gives "1 token" or "2 tokens"."""

    def __format__(self, noun: str) -> str:
        return counted(int(self), noun) if noun else str(int(self))
