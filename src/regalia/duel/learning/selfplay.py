"""What self-play needs to know of Duel."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.duel.bots.network.features import Encoder
from regalia.duel.bots.network.places import LOGITS, ROW_WORDS
from regalia.duel.rules.state import Duel
from regalia.parts.selfplay import Scribe

_LAST_ROUND: Final = 60


@final
class DuelScribe(Scribe):
    def __init__(self) -> None:
        super().__init__(ROW_WORDS, LOGITS, _LAST_ROUND)
        self.encoder = Encoder()

    def encode(self, state: State, row: vec[i64], searcher: i64) -> i64:
        assert isinstance(state, Duel)
        self.encoder.encode(state, row, 0)
        return state.seat | 1 - state.seat << 8

    def list_logits(self, state: State, legal: IntList, out: IntList) -> None:
        assert isinstance(state, Duel)
        for index in range(legal.count):
            out.add(self.encoder.options.logit_of(state, legal.items[index]))

    def round_of(self, state: State) -> i64:
        assert isinstance(state, Duel)
        return state.round()
