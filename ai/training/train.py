"""Trains a network on games of self-play, on a GPU if there is one, and writes its file."""

import argparse
import json
import math
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch, Batches
from network import Network

CARO = Path(__file__).resolve().parents[2] / "build/release/bin/caro"
LOSS_WEIGHTS = {"value": 1.0, "draw": 0.05, "policy": 0.08}
REPORTS = 8


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    logits = network(batch)
    odds = batch.pools(logits.moves.clamp(-60, 60).exp()[:, None])[:, 0]
    taught = batch.best >= 0
    surprise = odds[taught].log() - logits.moves[batch.best[taught]]
    return {
        "value": functional.binary_cross_entropy_with_logits(logits.value, batch.win_chance),
        "draw": functional.binary_cross_entropy_with_logits(logits.draw, batch.draw_chance),
        "policy": surprise.sum() / taught.sum().clamp(min=1),
    }


@torch.no_grad()
def mean_losses(network: Network, batches: Iterable[Batch]) -> dict[str, float]:
    totals = dict.fromkeys(LOSS_WEIGHTS, 0.0)
    positions = 0
    for batch in batches:
        positions += len(batch)
        for name, loss in losses(network, batch).items():
            totals[name] += float(loss) * len(batch)
    return {name: round(total / max(positions, 1), 5) for name, total in totals.items()}


def rate_share(done: float) -> float:
    """A short warm-up, then half a cosine."""
    return min(done / 0.02 + 0.01, 1) * (0.505 + 0.495 * math.cos(math.pi * min(done, 1)))


def optimiser_for(network: Network, decay: float) -> torch.optim.AdamW:
    """Adam would let a rare line learn its few games by heart, so the lines are held back more than the rest."""
    rest = [weights for name, weights in network.fields.items() if name != "lines"]
    groups = [{"params": [network.fields["lines"]], "eps": 1e-5, "weight_decay": 3 * decay}, {"params": rest}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=decay, fused=True)


def train(network: Network, options: argparse.Namespace, device: torch.device) -> None:
    size = ["--size", str(options.batch)]
    held_out = list(Batches(options.caro, options.games, [*size, "--part", "held-out"], device))
    passes = ["--part", "taught", "--epochs", str(options.epochs), "--seed", str(options.seed)]
    batches = Batches(options.caro, options.games, [*size, *passes], device)
    total = batches.positions * options.epochs
    optimiser = optimiser_for(network, options.decay)
    seen = reported = 0
    start = time.monotonic()
    for batch in batches:
        for group in optimiser.param_groups:
            group["lr"] = options.rate * rate_share(seen / total)
        optimiser.zero_grad()
        torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in losses(network, batch).items()]).sum().backward()
        optimiser.step()
        network.keep_within_limits()
        seen += len(batch)
        if seen * REPORTS // total > reported:
            reported = seen * REPORTS // total
            network.save(options.out)
            progress = {"positions": seen, "seconds": round(time.monotonic() - start)}
            print(json.dumps(progress | {"held_out": mean_losses(network, held_out)}), flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("games", type=Path, nargs="*", help="files of self-play; with none, the network is random")
    parser.add_argument("--out", type=Path, required=True, help="the network to write")
    parser.add_argument("--start", type=Path, help="a network to train on from")
    parser.add_argument("--epochs", type=int, default=4, help="passes over the positions")
    parser.add_argument("--batch", type=int, default=256, help="positions a step")
    parser.add_argument("--rate", type=float, default=0.003, help="the peak rate of learning")
    parser.add_argument("--decay", type=float, default=0.02, help="of the weights")
    parser.add_argument("--seed", type=int, default=1, help="of the first weights and the order")
    parser.add_argument("--caro", type=Path, default=CARO, help="the program")
    options = parser.parse_args(arguments)

    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network = Network()
    if options.start:
        network.load(options.start)
    if options.games:
        train(network.to(device), options, device)
    network.save(options.out)


if __name__ == "__main__":
    main()
