"""Learns Splendor from `regalia selfplay` data, and saves an ONNX file for our search."""

import argparse

import pyarrow.parquet as pq
import torch
from splendor_network import Network
from torch import Tensor

BATCH = 256


def read_columns(folder: str, *names: str) -> list[Tensor]:
    table = pq.read_table(folder, columns=list(names))
    flat = (table[name].combine_chunks().flatten().to_numpy(zero_copy_only=False) for name in names)
    return [torch.tensor(column).view(len(table), -1) for column in flat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--out", default="network.onnx")
    parser.add_argument("--epochs", type=int, default=6)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)

    columns = read_columns(arguments.folder, "observation", "mask", "policy", "value", "result")
    network, size = Network(), len(columns[0])
    optimiser = torch.optim.Adam(network.parameters())
    steps = arguments.epochs * -(-size // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, steps, pct_start=0.1)
    for epoch in range(arguments.epochs):
        totals = torch.zeros(2)
        for rows in torch.randperm(size).split(BATCH):
            observations, masks, policy, value, result = (column[rows] for column in columns)
            logits, values = network(observations, masks)
            policy_loss = torch.nn.functional.cross_entropy(logits, policy)
            # The search's value is far less noisy than one game's result.
            value_loss = torch.nn.functional.binary_cross_entropy(values, value.lerp(result, 0.1))
            optimiser.zero_grad()
            (policy_loss + 10 * value_loss).backward()
            optimiser.step()
            schedule.step()
            totals += torch.stack([policy_loss, value_loss]).detach() * len(rows) / size
        print(f"epoch {epoch + 1}: policy {totals[0]:.3f}, value {totals[1]:.3f}", flush=True)

    any_size = {0: torch.export.Dim.DYNAMIC}
    torch.onnx.export(
        network.eval(),
        (columns[0][:2], columns[1][:2]),
        arguments.out,
        output_names=["logits", "values"],
        dynamic_shapes=[any_size, any_size],
        external_data=False,
        verbose=False,
    )
    print(f"saved {arguments.out}")


if __name__ == "__main__":
    main()
