"""Runs Splendor's network in int8 on ONNX Runtime."""

from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.errors import BadOption
from regalia.core.state import State
from regalia.search.networks import files, runtime
from regalia.search.networks.files import Array, Design, Weights
from regalia.search.networks.graphs import Graph
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.features import MAX_SEATS, Encoder
from regalia.splendor.bots.network.samples import sample_words
from regalia.splendor.rules.state import Splendor

_SHIPPED = Path(__file__).parents[1] / "trained"
INPUTS = ("table_bytes", "card_bytes")
_SAMPLES = 1000
_INT8_OPERATORS = ("Conv", "Add", "Relu", "MaxPool", "Concat", "Slice", "Expand")


class Layout(NamedTuple):
    """What decides the shape of a network's inputs."""

    players: int
    has_expansions: bool = False

    @property
    def name(self) -> str:
        return f"{self.players}-players" + ("-with-expansions" if self.has_expansions else "")

    @property
    def graph(self) -> Graph:
        network = "expansions" if self.has_expansions else self.players
        weights = _SHIPPED / f"splendor-{network}.safetensors"
        return Graph(self.name, weights, self._samples, _INT8_OPERATORS)

    def encoder(self) -> Encoder:
        return Encoder(self.players, self.has_expansions)

    def _samples(self) -> runtime.Inputs:
        encoder = self.encoder()
        words = sample_words(encoder, self.players, _SAMPLES)
        return split_rows(files.as_rows(words, _SAMPLES, encoder.row_words), encoder)


LAYOUTS = [
    Layout(players, has_expansions)
    for has_expansions in (False, True)
    for players in range(2, MAX_SEATS + 1)
]


def layout_of(table: State) -> Layout:
    assert isinstance(table, Splendor)
    return Layout(table.players, table.expansions != 0)


def split_rows(rows: Array, encoder: Encoder) -> dict[str, Array]:
    """Splits rows that `Encoder.encode` wrote into the network's table and card inputs."""
    table, cards = rows[:, : 8 * encoder.table_words], rows[:, 8 * encoder.table_words :]
    cards = cards.reshape(len(rows), encoder.cards, -1)
    return dict(zip(INPUTS, (table[None, :, None].copy(), cards[None].copy()), strict=True))


class SplendorNetwork:
    def __init__(self, model: bytes, layout: Layout, trained_as: Design = DESIGN) -> None:
        """`model` is of the newest design, and `trained_as` is the design that it was converted
        from.
        """
        self.checksum = blake2b(model, digest_size=16).hexdigest()
        self.has_expansions = layout.has_expansions
        # The first design never learnt to value a table before its empty slot is refilled.
        self.has_lookahead = trained_as.older is not None
        # No change of weights could give older designs the newest order of the seats.
        self.studies_searcher = trained_as is DESIGN
        self._forward = runtime.start(model)
        self._encoder = layout.encoder()

    def run(self, words: vec[i64], count: int) -> vec[float]:
        """Runs the network on a batch that `Encoder.encode_in_batch` wrote."""
        encoder = self._encoder
        features = files.as_rows(words, count, encoder.row_words).reshape(-1)
        cut = 8 * count * encoder.table_words
        table = features[:cut].reshape(1, count, 1, -1)
        cards = features[cut:].reshape(1, count, encoder.cards, -1)
        return files.as_vec(self._forward({INPUTS[0]: table, INPUTS[1]: cards})[0])


def from_weights(weights: Weights, layout: Layout) -> SplendorNetwork:
    """Builds the network from weights of any design. Quantising is slow, so keep the result."""
    design = DESIGN.of(weights)
    if layout.has_expansions and design is not DESIGN:
        reason = f"a network of the design {design.name} cannot play with expansions"
        raise BadOption("bad-value", reason, field="network")
    return SplendorNetwork(layout.graph.build(DESIGN.grow(weights)), layout, design)


@cache
def shipped(layout: Layout) -> SplendorNetwork:
    return SplendorNetwork(layout.graph.shipped_file.read_bytes(), layout)
