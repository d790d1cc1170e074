"""Typical inputs for Duel's network, from fixed games."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER
from regalia.duel.bots.network.features import Encoder
from regalia.duel.bots.network.places import ROW_WORDS
from regalia.duel.bots.script import DuelScript
from regalia.duel.rules import turn
from regalia.duel.rules.state import Duel

# Positions in a row are much alike, so only one in this many is kept.
_DECISIONS_PER_SAMPLE: Final = 4
# One move in this many is random, for positions that the script alone would seldom reach.
_DECISIONS_PER_RANDOM_MOVE: Final = 8
_GAMES_AN_OPTION: Final = 10


def varied_table(rng: Rng) -> Duel:
    """A new game. Some have an option, so that a network is sound under both."""
    return Duel(rng.below(_GAMES_AN_OPTION) == 0, rng.below(_GAMES_AN_OPTION) == 0)


def sample_words(count: i64) -> vec[i64]:
    encoder, script, rng = Encoder(), DuelScript(), Rng(0)
    words, table = vec[i64]([0] * (count * ROW_WORDS)), varied_table(rng)
    done: i64 = 0
    while done < count:
        if rng.below(_DECISIONS_PER_SAMPLE) == 0:
            shown = table.clone()
            turn.skip_deal(shown)
            if shown.actor() >= 0:
                encoder.encode(shown, words, done * ROW_WORDS)
                done += 1
        if table.actor() == CHANCE:
            table.deal(rng)
        elif rng.below(_DECISIONS_PER_RANDOM_MOVE) == 0:
            table.apply_unchecked(table.random_move(rng))
        else:
            table.apply_unchecked(script.first_choice(table))
        if table.actor() == OVER:
            table = varied_table(rng)
    return words
