"""The ONNX graphs that a game's networks run as. `make networks` writes their files."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from regalia.search.networks.files import Weights
from regalia.search.networks.runtime import Inputs


@dataclass(frozen=True)
class Graph:
    name: str
    # The safetensors file of the shipped network. The ONNX files are in a folder beside it.
    shipped_weights: Path
    # Makes typical inputs, always the same ones. They show the range of each layer's values.
    samples: Callable[[], Inputs]
    # The ONNX operators that run in int8. All others run in floats.
    int8_operators: tuple[str, ...] = ()

    @property
    def layers_file(self) -> Path:
        """The exported layers, which take their weights as inputs."""
        return self.shipped_weights.with_name("onnx") / f"{self.name}-layers.onnx"

    @property
    def shipped_file(self) -> Path:
        """The model of the shipped weights, built beforehand so that it loads quickly."""
        return self.shipped_weights.with_name("onnx") / f"{self.name}.onnx"

    def build(self, weights: Weights) -> bytes:
        """An ONNX model with these weights, which must be of the newest design."""
        # The tools take half a second to import, and the shipped networks do not need them.
        from regalia.search.networks import quantising

        model, samples = quantising.with_weights(self.layers_file, weights), self.samples()
        quantising.refuse_overflow(model, samples)
        if self.int8_operators:
            return quantising.quantised(model, samples, self.int8_operators)
        return bytes(model.SerializeToString())
