"""The layers of networks that treat all their cards alike.

The axes are (1, rows, cards, channels), as in a picture with channels last. Layers and sums are
written as convolutions over it, which ONNX Runtime runs twice as fast in int8 as matrix products.
"""

from collections.abc import Callable

from torch import Tensor
from torch.nn.functional import conv2d, max_pool2d

from regalia.search.networks.files import FEATURE_SCALE, Weights

Activation = Callable[[Tensor], Tensor]


def _channels_first(values: Tensor) -> Tensor:
    return values.permute(0, 3, 1, 2)


def _channels_last(values: Tensor) -> Tensor:
    return values.permute(0, 2, 3, 1)


def linear(inputs: Tensor, matrix: Tensor, bias: Tensor | None = None) -> Tensor:
    return _channels_last(conv2d(_channels_first(inputs), matrix.T[:, :, None, None], bias))


def biased(weights: Weights, name: str, inputs: Tensor) -> Tensor:
    return linear(inputs, weights[name], weights[f"{name}.bias"])


def from_bytes(inputs: Tensor, matrix: Tensor, bias: Tensor | None = None) -> Tensor:
    """A linear layer on byte features.

    The matrix may have more rows, for inputs that this kind of table leaves out.
    """
    return linear(inputs.float(), matrix[: inputs.shape[3]] * FEATURE_SCALE, bias)


def summed(cards: Tensor, share: float) -> Tensor:
    _, _, count, channels = cards.shape
    kernels = cards.new_full((channels, 1, 1, count), share)
    return _channels_last(conv2d(_channels_first(cards), kernels, groups=channels))


def greatest(cards: Tensor) -> Tensor:
    return _channels_last(max_pool2d(_channels_first(cards), (1, cards.shape[2]), 1))
