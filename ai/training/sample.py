"""Prints what a network says of some games' positions, for the test that holds the engine to the trainer."""

import argparse
from pathlib import Path

import torch

from batches import Batches
from network import Network
from train import CARO


@torch.no_grad()
def sample(network_file: Path, games: Path, caro: Path) -> str:
    """A line for each position: the logits of its value, of a draw, and of its likeliest move."""
    network = Network()
    network.load(network_file)
    lines = []
    for batch in Batches(caro, [games], [], torch.device("cpu")):
        logits = network(batch)
        cells = logits.moves.tensor_split(batch.pools.starts[1:].long())
        for value, draw, moves in zip(logits.value, logits.draw, cells):
            lines.append(f"{value:.3f} {draw:.3f} {moves.max():.3f}\n")
    return "".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", type=Path)
    parser.add_argument("games", type=Path)
    parser.add_argument("--caro", type=Path, default=CARO, help="the program")
    options = parser.parse_args()
    print(sample(options.network, options.games, options.caro), end="")


if __name__ == "__main__":
    main()
