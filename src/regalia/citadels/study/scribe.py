"""How people write down a game of Citadels, and what they leave out."""

from collections.abc import Mapping
from typing import cast

from regalia.citadels.formats.notation import hyphenated, notation_of
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.companion import ANSWERS
from regalia.core.errors import IllegalMove
from regalia.core.game import Game, true_state
from regalia.core.notation import unknown_move
from regalia.core.state import CHANCE
from regalia.parts.following import Scribe, Spoken

_LISTS = ("pack", "characters", "hand")
_NUMBERS_AFTER = {"drawn": 1, "crowned": 1, "gold": 2, "score": 2}


def _spell(game: Game, spoken: Spoken, seats: Mapping[str, int]) -> list[str]:
    """A player's name may stand for their seat, unless it also reads as something else."""
    try:
        return [_entry(game, spoken.words, spoken.seat)]
    except IllegalMove:
        text = f" {' '.join(spoken.words)} "
        for name in sorted(seats, key=len, reverse=True):
            for form in (f" {name}'s ", f" {name} "):
                if form in text[1:]:
                    by_seat = text[1:].replace(form, f" {seats[name]} ", 1)
                    return [_entry(game, by_seat.split(), spoken.seat)]
        raise


def _entry(game: Game, words: list[str], named: int | None) -> str:
    setup = cast(Citadels, true_state(game)).setup
    districts = vocabulary_of(setup).card_names
    text = hyphenated(words, setup.edition)
    verb, *rest = text.split() or [""]
    match [verb, *rest]:
        case [name] | ["call", name] if name in setup.character_names and named is not None:
            return f"call {named} {name}"
        case ["call", seat, name] if seat.isdecimal() and name in setup.character_names:
            return text
        case ["call", "none"]:
            return text
        case ["call", *_]:
            raise unknown_move(text, "write call SEAT CHARACTER, or call none")
    if verb in _LISTS:
        known = districts if verb == "hand" else setup.character_names
        if not set(rest) <= set(known):
            raise unknown_move(text, f"list {'districts' if verb == 'hand' else 'characters'}")
    elif verb in _NUMBERS_AFTER:
        if len(rest) != _NUMBERS_AFTER[verb] or not all(map(str.isdecimal, rest)):
            raise unknown_move(text, f"write {verb} {'SEAT ' * (_NUMBERS_AFTER[verb] - 1)}NUMBER")
    elif not text.endswith(" ?"):
        return game.move_text(text.replace("gather gold", "gather coins"))
    elif not any(move.startswith(text[:-1]) for move in notation_of(setup).texts):
        raise unknown_move(text, "write the whole move, with ? for the card that is not seen")
    return text


def _implied(game: Game, following: Spoken, own_seat: int) -> str | None:
    """A turn ends when the next character is called, or when another player acts."""
    is_anothers = following.seat not in (None, game.to_move) and following.verb != "deal"
    is_over = following.verb == "call" or (is_anothers and following.verb == "gather")
    return "end" if is_over and "end" in game.legal_moves() else None


def _actor(entry: str, mover: int) -> int:
    verb, *rest = entry.split()
    if verb == "call" and rest[0].isdecimal():
        return int(rest[0])
    return CHANCE if verb in ("deal", *ANSWERS) else mover


SCRIBE = Scribe(_spell, _implied, _actor, ANSWERS, _LISTS)
