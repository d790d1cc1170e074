"""What self-play needs to know of Splendor."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.parts.selfplay import Scribe
from regalia.splendor.bots.network.features import Encoder
from regalia.splendor.rules.state import Splendor

_LAST_ROUND: Final = 45


@final
class SplendorScribe(Scribe):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder.row_words, encoder.logits, _LAST_ROUND)
        self.encoder = encoder

    def encode(self, state: State, row: vec[i64], searcher: i64) -> i64:
        assert isinstance(state, Splendor)
        self.encoder.encode(state, row, 0, searcher)
        return self.encoder.seats.seats

    def list_logits(self, state: State, legal: IntList, out: IntList) -> None:
        assert isinstance(state, Splendor)
        self.encoder.list_logits(state, legal, out)

    def round_of(self, state: State) -> i64:
        assert isinstance(state, Splendor)
        return state.round
