"""Typical inputs for Splendor's network, from fixed games at tables of all kinds."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER
from regalia.splendor.bots.expansions import ExpansionScript
from regalia.splendor.bots.network.features import Encoder
from regalia.splendor.bots.script import SplendorScript
from regalia.splendor.rules.play.phases import REFILLING
from regalia.splendor.rules.play.table import REVISION
from regalia.splendor.rules.state import Splendor

_OTHER_TARGETS: Final = (8, 10, 12, 18, 21)
# Positions in a row are much alike, so only one in this many is kept.
_DECISIONS_PER_SAMPLE: Final = 4
# One move in this many is random, because the script alone would seldom reserve.
_DECISIONS_PER_RANDOM_MOVE: Final = 6
_ALL_MODULES: Final = 0b1111


def _some_expansions(rng: Rng) -> i64:
    """One module, all four, or any of them."""
    kind = rng.below(4)
    return bits.only(rng.below(4)) if kind < 2 else _ALL_MODULES if kind == 2 else 1 + rng.below(15)


def varied_table(players: i64, has_expansions: bool, rng: Rng) -> Splendor:
    """A new game. Some have unusual options, so that a network is sound under all of them."""
    if has_expansions:
        has_short_takes, is_strict = rng.below(6) == 0, rng.below(8) == 0
        return Splendor(
            players, 15, has_short_takes, False, is_strict, REVISION, _some_expansions(rng)
        )
    target = _OTHER_TARGETS[rng.below(len(_OTHER_TARGETS))] if rng.below(12) == 0 else 15
    is_strict = rng.below(5) < 2
    # Those who play by a strict limit mostly allow short takes too.
    has_short_takes = rng.below(4) < (3 if is_strict else 1)
    return Splendor(players, target, has_short_takes, rng.below(8) == 0, is_strict)


def sample_words(encoder: Encoder, players: i64, count: i64) -> vec[i64]:
    script, rng = ExpansionScript() if encoder.has_expansions else SplendorScript(), Rng(0)
    words = vec[i64]([0] * (count * encoder.row_words))
    table = varied_table(players, encoder.has_expansions, rng)
    done: i64 = 0
    while done < count:
        if table.phase == REFILLING and rng.below(2) == 0:
            shown = table.clone()
            shown.go_on_without_refill()
        else:
            shown = table
        if shown.actor() >= 0 and rng.below(_DECISIONS_PER_SAMPLE) == 0:
            encoder.encode(shown, words, done * encoder.row_words)
            done += 1
        is_random = table.actor() == CHANCE or rng.below(_DECISIONS_PER_RANDOM_MOVE) == 0
        table.apply_unchecked(table.random_move(rng) if is_random else script.first_choice(table))
        if table.actor() == OVER:
            table = varied_table(players, encoder.has_expansions, rng)
    return words
