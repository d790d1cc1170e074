"""Splits people's notes of a game into entries, without numbering and with the player's name."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from regalia.core.text import MAX_MOVE_LENGTH, plain, words

# A list of a whole hand is the longest entry.
MAX_ENTRY_LENGTH = 5 * MAX_MOVE_LENGTH
MAX_PLAYER_NAME = 40

_SEPARATOR = re.compile(r"([,،;؛]|\b(?:and|then)\b)", re.IGNORECASE)
_NUMBERING = re.compile(
    r"""(?:[-*•>]\s*+)*+
    (?: (?:round|turn|دور|نوبت|סיבוב|תור)\s*+\d++\s*+[.):-]*+ | \(?\d++\s*+[.)-]++ )?\s*+""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"\d++\s++(?=[^\s:])")
_COLON_NUMBER = re.compile(r"(\d{1,6})\s*+:\s*+")
_FENCE = re.compile(r"\s*+(?:```|~~~)[\w`~]*+\s*+$")
_FILLERS = ("and", "then", "the", "-")
_PAST = {"took": "take", "bought": "buy", "built": "build", "paid": "pay", "kept": "keep"}
_PAST |= {"dealt": "deal", "robbed": "rob", "swapped": "swap", "gave": "give"}
_MOST_WORDS_OF_A_NAME = 3
_LISTING_HEADINGS = ("players", "option ", "name ")


class Note(NamedTuple):
    line: int
    # Where it starts in the text.
    start: int
    # The seat's number or the player's name that stands before it. It may be empty.
    label: str
    text: str
    # The text's words, with the verb as the notation has it.
    words: list[str]


def name_key(name: str) -> str:
    """What two spellings of one name share."""
    return " ".join(words(name)).translate({ord("ي"): "ی", ord("ك"): "ک"})


class NoteReader:
    def __init__(self, verbs: Collection[str], lists: Collection[str], players: int) -> None:
        """`lists` are verbs whose subjects may be verbs too, so commas do not end them."""
        self._verbs, self._lists, self._players = verbs, lists, players
        # The keys of the names that are known. The caller adds to them as it reads.
        self.names: set[str] = set()

    def notes(self, text: str) -> Iterator[Note]:
        lines = text.split("\n")
        numbers = (_COLON_NUMBER.match(plain(line[:20]).lstrip()) for line in lines)
        # A record's `1:` is a seat, and a list's is a line's number.
        counts_lines = any(int(found[1]) >= self._players for found in numbers if found)
        line_start = 0
        for number, line in enumerate(lines, 1):
            if not _FENCE.match(line):
                for start, entry in self._entries(line.partition("#")[0]):
                    label, said = self._labelled(entry, counts_lines)
                    if spoken := self._words(said):
                        yield Note(number, line_start + start, label, said, spoken)
            line_start += len(line) + 1

    def _entries(self, line: str) -> Iterator[tuple[int, str]]:
        """A semicolon ends an entry. So does a comma, `and` or `then` before a verb or a name."""
        if len(line) > MAX_ENTRY_LENGTH:
            yield 0, line[: MAX_ENTRY_LENGTH + 1]
            return
        entry, *rest = _SEPARATOR.split(line)
        start = 0
        for separator, part in zip(rest[::2], rest[1::2], strict=True):
            label, said = self._labelled(part, False)
            is_new = bool(label) or self._starts_with_verb(said)
            if separator in ";؛" or (is_new and not self._is_open_ended(entry)):
                yield start, entry
                start, entry = start + len(entry) + len(separator), part
            else:
                entry += separator + part
        yield start, entry

    def _is_open_ended(self, entry: str) -> bool:
        """Whether the entry is a list, a record's heading, or so far only a number or a name."""
        label, said = self._labelled(entry, False)
        verb, *_ = self._words(said) or [""]
        return not verb or verb in self._lists or name_key(label).startswith(_LISTING_HEADINGS)

    def _labelled(self, entry: str, counts_lines: bool) -> tuple[str, str]:
        """The entry's label, and the rest."""
        text = plain(entry).replace("**", "").strip().rstrip(".!,")
        text = _NUMBERING.sub("", text, count=1)
        if counts_lines and (numbered := _COLON_NUMBER.match(text)):
            text = text[numbered.end() :]
        if numbered := _BARE_NUMBER.match(text):
            label, said = self._named(text[numbered.end() :])
            if label or self._starts_with_verb(said):
                return label, said
        return self._named(text)

    def _named(self, text: str) -> tuple[str, str]:
        label, colon, said = (part.strip() for part in text.partition(":"))
        if colon and len(label) <= MAX_PLAYER_NAME:
            is_verb = label.lower() in self._verbs and name_key(label) not in self.names
            if is_verb and not self._starts_with_verb(said):
                return "", f"{label} {said}"
            return label, said
        parts = text.split()
        for count in range(1, min(len(parts), _MOST_WORDS_OF_A_NAME + 1)):
            label, verb = " ".join(parts[:count]).rstrip(" ,-"), self._verb(parts[count].lower())
            if verb not in self._verbs or len(label) > MAX_PLAYER_NAME:
                continue
            # Without a colon, a new name shows by its capital or by the form of its verb.
            looks_like_name = not label.islower() or verb != parts[count].lower()
            if name_key(label) in self.names or (
                looks_like_name and label[:1].isalpha() and not self._starts_with_verb(label)
            ):
                return label, " ".join(parts[count:])
        return "", text

    def _starts_with_verb(self, text: str) -> bool:
        return any(word in self._verbs for word in self._words(text)[:1])

    def _words(self, text: str) -> list[str]:
        found = [word for word in words(text.replace(":", " ")) if word not in _FILLERS]
        return [self._verb(found[0]), *found[1:]] if found else []

    def _verb(self, word: str) -> str:
        """The notation's verb for a form such as `takes` or `bought`, or else the word itself."""
        forms = (word, _PAST.get(word), *map(word.removesuffix, ("s", "es", "d", "ed")))
        return next((form for form in forms if form and form in self._verbs), word)
