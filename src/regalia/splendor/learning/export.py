"""Writes `splendor/bots/trained/onnx`: each design's layers, and the shipped networks in int8.

`make networks` runs it, after a change to the layers or to a shipped network.
"""

from typing import Any

import numpy as np
import torch
from onnxscript import opset18 as onnx_operators

from regalia.search.networks.files import Design
from regalia.splendor.bots.network import running
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.running import Layout
from regalia.splendor.definition import DEFINITION
from regalia.splendor.learning import layers


class _Layers(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self._names = names

    def forward(self, table: torch.Tensor, cards: torch.Tensor, weights: list[torch.Tensor]) -> Any:
        return layers.forward(dict(zip(self._names, weights, strict=True)), table, cards)


def _bytes_to_floats(self: Any, dtype: int = -1) -> Any:
    """As a dequantisation, not a cast, so that the first int8 layers take the bytes directly."""
    return onnx_operators.DequantizeLinear(self, onnx_operators.Constant(value_float=1.0))


def export_layers(design: Design, layout: Layout) -> None:
    encoder, names = layout.encoder(design), list(design.shapes)
    example = running.split_rows(np.zeros((5, 8 * encoder.row_words), np.uint8), encoder)
    rows = {1: torch.export.Dim.DYNAMIC}
    program = torch.onnx.export(
        _Layers(names).eval(),
        (*map(torch.tensor, example.values()), [torch.zeros(design.shapes[own]) for own in names]),
        input_names=[*running.INPUTS, *names],
        output_names=["outputs"],
        dynamic_shapes=(rows, rows, [None] * len(names)),
        opset_version=18,
        custom_translation_table={torch.ops.aten._to_copy.default: _bytes_to_floats},
        verbose=False,
    )
    # The exporter notes where in the source each node came from, with this machine's paths.
    for node in program.model.graph:
        node.metadata_props.clear()
    program.model.graph.metadata_props.clear()
    program.save(running.graph_file(design.name, layout))


def main() -> None:
    for players in range(DEFINITION.min_players, DEFINITION.max_players + 1):
        for layout in (Layout(players), Layout(players, has_expansions=True)):
            for design in [DESIGN] if layout.has_expansions else DESIGN.lineage():
                export_layers(design, layout)
            model = running.quantise(running.shipped_weights(layout), layout)
            running.shipped_file(layout).write_bytes(model)


if __name__ == "__main__":
    main()
