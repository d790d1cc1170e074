"""Runs Splendor's network in int8 on ONNX Runtime."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.networks import files, runtime
from regalia.bots.networks.files import SHIPPED, Array, Weights
from regalia.bots.splendor.network.design import DESIGN
from regalia.bots.splendor.network.features import Encoder
from regalia.bots.splendor.network.samples import sample_words

INPUTS = ("table_bytes", "card_bytes")
_SAMPLES = 1000


def graph_file(design: str, players: int) -> Path:
    """The layers without their weights, as `training/splendor/export.py` wrote them."""
    return SHIPPED / "onnx" / f"{design}-layers-for-{players}.onnx"


def shipped_weights(players: int) -> Weights:
    return files.load_network(SHIPPED / f"splendor-{players}.safetensors", DESIGN)


def shipped_file(players: int) -> Path:
    """The shipped weights, quantised beforehand so that a bot's first move is as quick as any."""
    return SHIPPED / "onnx" / f"splendor-int8-for-{players}.onnx"


def split_rows(rows: Array, encoder: Encoder) -> dict[str, Array]:
    """The inputs for rows that `Encoder.encode` wrote."""
    table, cards = rows[:, : 8 * encoder.table_words], rows[:, 8 * encoder.table_words :]
    cards = cards.reshape(len(rows), encoder.cards, -1)
    return dict(zip(INPUTS, (table[None, :, None].copy(), cards[None].copy()), strict=True))


def quantise(weights: Weights, players: int) -> bytes:
    # The tools take half a second to load, and the shipped networks do without them.
    from regalia.bots.networks.quantising import quantised, with_weights

    encoder = Encoder(players, "colour" in weights)
    words = sample_words(players, encoder.has_lookahead, _SAMPLES)
    samples = split_rows(files.as_rows(words, _SAMPLES, encoder.row_words), encoder)
    return quantised(with_weights(graph_file(DESIGN.name_of(weights), players), weights), samples)


class SplendorNetwork:
    def __init__(self, model: bytes, players: int, has_lookahead: bool) -> None:
        self.checksum = blake2b(model, digest_size=16).hexdigest()
        self.has_lookahead = has_lookahead
        self._forward = runtime.start(model)
        self._encoder = Encoder(players, has_lookahead)

    def run(self, words: vec[i64], count: int) -> vec[float]:
        """For a batch that `Encoder.encode_in_batch` wrote."""
        encoder = self._encoder
        features = files.as_rows(words, count, encoder.row_words).reshape(-1)
        cut = 8 * count * encoder.table_words
        table = features[:cut].reshape(1, count, 1, -1)
        cards = features[cut:].reshape(1, count, encoder.cards, -1)
        return files.as_vec(self._forward({INPUTS[0]: table, INPUTS[1]: cards}))


def from_weights(weights: Weights, players: int) -> SplendorNetwork:
    """This takes about a second, so keep what it gives."""
    return SplendorNetwork(quantise(weights, players), players, "colour" in weights)


@cache
def shipped(players: int) -> SplendorNetwork:
    has_lookahead = "colour" in shipped_weights(players)
    return SplendorNetwork(shipped_file(players).read_bytes(), players, has_lookahead)
