"""Writes each game's `bots/trained/onnx`: its networks' layers, and the shipped networks' models.

`make networks` runs it. Do so after a change to the layers, the features or a shipped network.
"""

from typing import Any

import onnx
import torch
from onnxscript import opset18 as onnx_operators

from regalia import registry
from regalia.parts.trainer import Export
from regalia.search.networks.files import Design, load_network


class _Layers(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, export: Export, names: list[str]) -> None:
        super().__init__()
        self._forward, self._names = export.forward, names

    def forward(self, inputs: list[torch.Tensor], weights: list[torch.Tensor]) -> Any:
        return self._forward(dict(zip(self._names, weights, strict=True)), *inputs)


def _convert(self: Any, dtype: int = -1) -> Any:
    """Exports a cast.

    Bytes become floats by a dequantisation, so that an int8 layer can take them directly.
    """
    if dtype == onnx.TensorProto.FLOAT:
        return onnx_operators.DequantizeLinear(self, onnx_operators.Constant(value_float=1.0))
    return onnx_operators.Cast(self, to=dtype)


def write_layers(export: Export, design: Design) -> None:
    samples, names = export.graph.samples(), list(design.shapes)
    varying = [dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in export.varying_axes]
    program = torch.onnx.export(
        _Layers(export, names).eval(),
        (list(map(torch.tensor, samples.values())), list(map(torch.zeros, design.shapes.values()))),
        input_names=[*samples, *names],
        output_names=["outputs"],
        dynamic_shapes=(varying, [None] * len(names)),
        opset_version=18,
        custom_translation_table={torch.ops.aten._to_copy.default: _convert},
        verbose=False,
    )
    graph = program.model.graph
    for unused in [given for given in graph.inputs if not given.uses()]:
        graph.inputs.remove(unused)
    # The exporter notes where in the source each node came from, with this machine's paths.
    for node in graph:
        node.metadata_props.clear()
    graph.metadata_props.clear()
    export.graph.layers_file.parent.mkdir(parents=True, exist_ok=True)
    program.save(export.graph.layers_file)


def write_files(export: Export, design: Design) -> None:
    write_layers(export, design)
    weights = design.grow(load_network(export.graph.shipped_weights, design))
    export.graph.shipped_file.write_bytes(export.graph.build(weights))


def main() -> None:
    for game in registry.NAMES:
        if trainer := registry.find(game).trainer():
            for export in trainer.exports():
                write_files(export, trainer.design)


if __name__ == "__main__":
    main()
