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
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.features import Encoder
from regalia.splendor.bots.network.samples import sample_words
from regalia.splendor.rules.state import Splendor

SHIPPED = Path(__file__).parents[1] / "trained"
INPUTS = ("table_bytes", "card_bytes")
_SAMPLES = 1000


class Layout(NamedTuple):
    """What decides a network's inputs, besides its design."""

    players: int
    has_expansions: bool = False

    @property
    def name(self) -> str:
        return f"{self.players}-with-expansions" if self.has_expansions else str(self.players)

    def encoder(self, design: Design) -> Encoder:
        has_lookahead, studies_searcher = "colour" in design.shapes, design is DESIGN
        return Encoder(self.players, has_lookahead, self.has_expansions, studies_searcher)


def layout_of(table: State) -> Layout:
    assert isinstance(table, Splendor)
    return Layout(table.players, table.expansions != 0)


def graph_file(design: str, layout: Layout) -> Path:
    """The layers without their weights, as `splendor/learning/export.py` wrote them."""
    return SHIPPED / "onnx" / f"{design}-layers-for-{layout.name}.onnx"


def shipped_path(layout: Layout) -> Path:
    name = "expansions" if layout.has_expansions else layout.players
    return SHIPPED / f"splendor-{name}.safetensors"


def shipped_weights(layout: Layout) -> Weights:
    return files.load_network(shipped_path(layout), DESIGN)


def shipped_file(layout: Layout) -> Path:
    """The shipped weights, quantised beforehand so that a bot's first move is as quick as any."""
    return SHIPPED / "onnx" / f"splendor-int8-for-{layout.name}.onnx"


def split_rows(rows: Array, encoder: Encoder) -> dict[str, Array]:
    """The inputs for rows that `Encoder.encode` wrote."""
    table, cards = rows[:, : 8 * encoder.table_words], rows[:, 8 * encoder.table_words :]
    cards = cards.reshape(len(rows), encoder.cards, -1)
    return dict(zip(INPUTS, (table[None, :, None].copy(), cards[None].copy()), strict=True))


def quantise(weights: Weights, layout: Layout) -> bytes:
    # The tools take half a second to load, and the shipped networks do without them.
    from regalia.search.networks.quantising import quantised, with_weights

    design = DESIGN.of(weights)
    encoder = layout.encoder(design)
    if layout.has_expansions and design is not DESIGN:
        reason = f"a network of the design {design.name} cannot play with expansions"
        raise BadOption("bad-value", reason, field="network")
    words = sample_words(encoder, layout.players, _SAMPLES)
    samples = split_rows(files.as_rows(words, _SAMPLES, encoder.row_words), encoder)
    return quantised(with_weights(graph_file(design.name, layout), weights), samples)


class SplendorNetwork:
    def __init__(self, model: bytes, encoder: Encoder) -> None:
        self.checksum = blake2b(model, digest_size=16).hexdigest()
        self.has_lookahead = encoder.has_lookahead
        self.has_expansions = encoder.has_expansions
        self.studies_searcher = encoder.seats.studies_searcher
        self._forward = runtime.start(model)
        self._encoder = encoder

    def run(self, words: vec[i64], count: int) -> vec[float]:
        """For a batch that `Encoder.encode_in_batch` wrote."""
        encoder = self._encoder
        features = files.as_rows(words, count, encoder.row_words).reshape(-1)
        cut = 8 * count * encoder.table_words
        table = features[:cut].reshape(1, count, 1, -1)
        cards = features[cut:].reshape(1, count, encoder.cards, -1)
        return files.as_vec(self._forward({INPUTS[0]: table, INPUTS[1]: cards}))


def from_weights(weights: Weights, layout: Layout) -> SplendorNetwork:
    """This takes about a second, so keep what it gives."""
    return SplendorNetwork(quantise(weights, layout), layout.encoder(DESIGN.of(weights)))


@cache
def shipped(layout: Layout) -> SplendorNetwork:
    encoder = layout.encoder(DESIGN.of(shipped_weights(layout)))
    return SplendorNetwork(shipped_file(layout).read_bytes(), encoder)
