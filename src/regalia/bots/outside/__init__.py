"""A network that is not ours, in our search: a function or an ONNX file."""
