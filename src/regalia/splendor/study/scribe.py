"""How people write down a game of Splendor, and what they leave out."""

from collections.abc import Mapping
from typing import cast

from regalia.core.game import Game, true_state
from regalia.core.state import CHANCE
from regalia.jewels.holder import MAX_TOKENS
from regalia.jewels.names import read_counts
from regalia.parts.following import Scribe, Spoken
from regalia.splendor.rules.play import phases
from regalia.splendor.rules.state import Splendor


def _spell(game: Game, spoken: Spoken, seats: Mapping[str, int]) -> list[str]:
    """Tokens may be counted, as in `take 2 red`, and several may be returned at once."""
    verb, *rest = spoken.words
    counts = read_counts(rest) if verb in ("take", "return", "keep", "gem", "copy") else None
    if not counts or counts.total() > MAX_TOKENS:
        return [game.move_text(" ".join(spoken.words))]
    if verb in ("return", "keep"):
        return [game.move_text(f"{verb} {token}") for token in counts.elements()]
    return [game.move_text(" ".join([verb, *counts.elements()]))]


def _implied(game: Game, following: Spoken, own_seat: int) -> str | None:
    table = cast(Splendor, true_state(game))
    if table.phase == phases.PAYING and following.verb not in ("keep", "spend", "pay"):
        return "pay" if "pay" in game.legal_moves() else None
    is_unseen = table.phase == phases.RESERVING_BLIND and table.seat != own_seat
    return "deal ?" if is_unseen and following.verb != "deal" else None


def _actor(move: str, mover: int) -> int:
    return CHANCE if move.startswith("deal") else mover


SCRIBE = Scribe(_spell, _implied, _actor)
