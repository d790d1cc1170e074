"""The network of `model`, rounded to bytes for ONNX Runtime. Axes are: 1, cards, rows, channels."""

from dataclasses import replace
from functools import cache
from hashlib import blake2b

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots import network
from regalia.bots.graph import FLOAT
from regalia.bots.network import FEATURE_SCALE, Array, Weights
from regalia.bots.quantiser import MIDDLE, Bytes, Quantiser, as_bytes, step_for
from regalia.bots.splendor import model
from regalia.bots.splendor.features import REACHABLE, Encoder
from regalia.bots.splendor.plans import TIES
from regalia.bots.splendor.samples import sample_words
from regalia.core.errors import BadOption
from regalia.splendor.gems import COLOURS
from regalia.splendor.state import SLOTS

MOST_FEATURE = 127
_INPUTS = ("table_in", "cards_in")
_SAMPLES = 1000
_MOST_VALUE = 10**9
# Beside inputs that use a byte's whole range, small counts would take all the weights' range.
_MAGNIFICATION = 6
# With `transBatch`, it takes the second axis for the batch.
_PRODUCT = "com.microsoft:FusedMatMul"


class _Builder(Quantiser):
    def __init__(self, weights: Weights, samples: Array) -> None:
        super().__init__(*_INPUTS)
        self._weights = weights
        with np.errstate(all="ignore"):
            self._seen = model.activations(network.NUMPY, weights, samples)
        if not all(np.abs(values).max() < _MOST_VALUE for values in self._seen.values()):
            reason = f"has weights so large that its values pass {_MOST_VALUE:,}"
            raise BadOption("bad-value", f"the network {reason}", field="network")
        self._cards = len(self._seen["card"])

    def outputs(self) -> str:
        table_in, cards_in = (
            as_bytes(name, FEATURE_SCALE, self._seen[name], most=MOST_FEATURE) for name in _INPUTS
        )
        table = self._layer("table", table_in)
        cards = self._first_card_layer(cards_in, table)
        if "colour" in self._weights:
            colours, answers = self._consult_colours(table_in, cards_in, cards)
            cards = self._layer("card2", self.joined([cards, answers]), "advice")
            pooled = [table, *self._pool(cards), colours]
        else:
            cards = self._layer("card2", cards)
            pooled = [table, *self._pool(cards)]
        trunk = self._layer("trunk", self.joined(pooled))
        return self._heads(self.joined([trunk, self._layer("trunk2", trunk)]), cards)

    def _layer(self, name: str, inputs: Bytes, *added: str) -> Bytes:
        matrix = np.concatenate([self._weights[own] for own in (name, *added)])
        return self.dense(inputs, matrix, self._weights[f"{name}.bias"])

    def _first_card_layer(self, cards_in: Bytes, table: Bytes) -> Bytes:
        step = step_for(self._seen["card"])
        own = self.to_floats(cards_in, self._weights["card"] / step)
        context = self.to_floats(table, self._weights["context"] / step)
        return self.from_floats(self.add("Add", own, context), step, self._seen["card"])

    def _consult_colours(self, table: Bytes, cards_in: Bytes, cards: Bytes) -> tuple[Bytes, Bytes]:
        ties = self.sliced(cards_in.name, 3, model.TIE_BYTES.start, model.TIE_BYTES.stop)
        ties = self.add("Cast", self.reshaped(ties, self._cards, -1, COLOURS * TIES), to=FLOAT)
        heard, words = self._heard(ties, cards), self._by_colour(table)
        # Words that do not go by colour get no weight, which is quicker than leaving them out.
        matrix, heard_end = self._weights["colour"], len(heard.step)
        spread = np.zeros((heard_end + len(words.step), matrix.shape[1]), np.float32)
        spread[np.r_[:heard_end, np.add(heard_end, model.COLOUR_WORDS)]] = matrix
        colours = self.dense(self.joined([heard, words]), spread, self._weights["colour.bias"])
        side_by_side = as_bytes(
            self.reshaped(colours.name, 1, 1, -1, COLOURS * len(colours.step)),
            np.tile(colours.step, COLOURS),
            colours.sample.reshape(len(colours.sample), -1),
        )
        is_kept = np.tile(colours.is_kept, COLOURS)
        return replace(side_by_side, is_kept=is_kept), self._answers(ties, colours)

    def _heard(self, ties: str, cards: Bytes) -> Bytes:
        sample = self._seen["heard"]
        step = step_for(sample, MIDDLE)
        told = self.to_floats(cards, self._weights["tell"] * model.DAMPING * FEATURE_SCALE / step)
        told = self.reshaped(told, self._cards, -1, len(step))
        heard = self.add(_PRODUCT, ties, told, transA=1, transBatchA=1, transBatchB=1)
        heard = self.reshaped(heard, 1, -1, COLOURS, TIES * len(step))
        sample = sample.reshape(len(sample), COLOURS, -1)
        return self.from_floats(heard, np.tile(step, TIES), sample, MIDDLE)

    def _by_colour(self, table: Bytes) -> Bytes:
        """For each colour, its byte of each word."""
        words = len(table.step) // 8
        name = self.swapped(self.reshaped(table.name, 1, -1, words, 8), 2)
        sample = table.sample.reshape(-1, words, 8).swapaxes(1, 2)[:, :COLOURS]
        counts = as_bytes(self.sliced(name, 2, 0, COLOURS), FEATURE_SCALE, sample)
        return self.magnified(counts, _MAGNIFICATION)

    def _answers(self, ties: str, colours: Bytes) -> Bytes:
        step = step_for(self._seen["answer"], MIDDLE)
        said = self.to_floats(
            colours, self._weights["answer"] * FEATURE_SCALE / np.tile(step, TIES)
        )
        said = self.reshaped(said, -1, COLOURS * TIES, len(step))
        answers = self.add(_PRODUCT, ties, said, transBatchA=1)
        answers = self.reshaped(answers, 1, -1, self._cards, len(step))
        rounded = self.from_floats(answers, step, self._seen["answer"], MIDDLE)
        return replace(rounded, name=self.swapped(rounded.name, 1))

    def _some(self, cards: Bytes, start: int, end: int) -> Bytes:
        name = self.sliced(cards.name, 1, start, end)
        return replace(cards, name=name, sample=cards.sample[start:end])

    def _pool(self, cards: Bytes) -> list[Bytes]:
        market = self._some(cards, 0, SLOTS)
        return [
            self.summed(market, model.MARKET_SHARE),
            self.greatest(market),
            self.summed(self._some(cards, SLOTS, REACHABLE), model.HAND_SHARE),
            self.summed(self._some(cards, REACHABLE, self._cards), model.HAND_SHARE),
        ]

    def _heads(self, trunks: Bytes, cards: Bytes) -> str:
        plain, size = model.PLAIN_OUTPUTS, len(cards.step)
        # The query for reserving, and then the one for buying.
        reserving = plain + 2 * np.flatnonzero(cards.is_kept)
        columns = np.r_[:plain, reserving, reserving + 1]
        scale = np.r_[np.ones(plain), np.tile(cards.step * model.DAMPING, 2)]
        matrix = np.tile(self._weights["head"][:, columns] * scale, (2, 1))
        heads = self.to_floats(trunks, matrix, self._weights["head.bias"][columns] * scale)
        heads = self.reshaped(heads, -1, len(columns))
        queries = self.reshaped(self.sliced(heads, 1, plain, len(columns)), -1, 2, size)
        keys = self.reshaped(self._some(cards, 0, REACHABLE).name, REACHABLE, -1, size)
        keys = self.add("Cast", keys, to=FLOAT)
        by_card = self.add(_PRODUCT, queries, keys, transB=1, transBatchB=1)
        by_card = self.reshaped(self.swapped(by_card, 1, 3), -1, 2 * REACHABLE)
        return self.add("Concat", self.sliced(heads, 1, 0, plain), by_card, axis=1)


@cache
def _samples(players: int, has_plans: bool) -> Array:
    words = sample_words(players, has_plans, _SAMPLES)
    return network.as_rows(words, _SAMPLES, len(words) // _SAMPLES)


class SplendorNetwork:
    """Rounding takes about a tenth of a second, so keep it."""

    def __init__(self, weights: Weights, players: int) -> None:
        summed = blake2b(b"".join(layer.tobytes() for layer in weights.values()), digest_size=16)
        self.checksum = f"{summed.hexdigest()} for {players}"
        self.has_plans = "colour" in weights
        with network.one_thread():
            builder = _Builder(weights, _samples(players, self.has_plans))
            self._forward = builder.start(builder.outputs())
        self._table_size, self._card_size = len(weights["table"]), len(weights["card"])
        self._row_words = Encoder(players, self.has_plans).row_words

    def run(self, words: vec[i64], count: int) -> vec[float]:
        """Like `model.forward`, for a batch of the encoder's."""
        features = network.as_rows(words, count, self._row_words).reshape(-1)
        cut = count * self._table_size
        table = features[:cut].reshape(1, 1, count, -1)
        cards = features[cut:].reshape(1, -1, count, self._card_size)
        return network.as_vec(self._forward({"table_in": table, "cards_in": cards}))
