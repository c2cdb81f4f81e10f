"""The network in floating point, and its file. ai/engine/network is the same in integers."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from batches import Batch

CHANNELS = 32
LINE_ROWS = (1081 + 16) * 4
CONTEXTS = 7
GATES = 512

ACTIVATION = 256  # what 1.0 is, in the file
WEIGHT = 1024
HEADER = b"CARONET\x01"


@dataclass(frozen=True)
class Field:
    rows: int
    units: tuple[int, ...]  # of each group of channels
    limit: float  # keeps the integer sums from overflowing
    spread: float  # at the start


# In the file's order. A cell's input has two halves: its own state, and its message.
FIELDS = {
    "lines": Field(LINE_ROWS, (ACTIVATION, 4 * ACTIVATION), 1.75, 0.02),
    "cell_bias": Field(CONTEXTS, (ACTIVATION, 4 * ACTIVATION), 3.5, 0),
    "gates": Field(GATES, (1 << 14,), 1.99, 0.03),
    "first": Field(2 * CHANNELS + 1, (WEIGHT,), 4, 0.1),
    "first_bias": Field(CONTEXTS, (ACTIVATION,), 16, 0),
    "second": Field(CHANNELS, (WEIGHT,), 4, 0.2),
    "second_bias": Field(1, (ACTIVATION,), 16, 0),
    "policy": Field(CHANNELS, (WEIGHT,), 4, 0.05),
    "policy_bias": Field(1, (ACTIVATION,), 16, 0.3),
    "value": Field(1, (WEIGHT,), 4, 0.1),
    "draw": Field(1, (WEIGHT,), 4, 0.1),
    "value_and_draw_bias": Field(1, (ACTIVATION,), 16, 0),
}


@dataclass(frozen=True)
class Logits:
    value: Tensor
    draw: Tensor
    moves: Tensor  # one for each cell of the batch


def _units(field: Field) -> Tensor:
    return torch.tensor(field.units).repeat_interleave(CHANNELS)


def _in_eighths(messages: Tensor) -> Tensor:
    """As the engine rounds them. The gradient passes as if they were not."""
    rounded = messages.clone()
    rounded.detach().mul_(8).add_(0.5).floor_().div_(8)
    return rounded


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fields = nn.ParameterDict()
        for name, field in FIELDS.items():
            self.fields[name] = nn.Parameter(torch.randn(field.rows, CHANNELS * len(field.units)) * field.spread)
        with torch.no_grad():
            self.fields["lines"][-16 * 4:] *= 8  # the shapes come last, and are the quickest way in

    def forward(self, batch: Batch) -> Logits:
        weights = self.fields
        inputs = torch.cat([weights["cell_bias"], batch.lines(weights["lines"])])
        own, message = (batch.cells(half) for half in inputs.split(CHANNELS, 1))
        heard = batch.links(_in_eighths(functional.hardtanh(message, 0, 4))) * batch.gates(weights["gates"])
        states = functional.hardtanh(own + heard.view(-1, 4, CHANNELS).sum(1), 0, 8)

        total = batch.pools(states).clamp(max=128) / 8
        peak = functional.embedding_bag(batch.pools.rows, states, batch.pools.starts, mode="max")
        pooled = torch.cat([total, peak, batch.room[:, None] / ACTIVATION], 1)
        summary = (pooled @ weights["first"] + weights["first_bias"][batch.context]).clamp(0, 16)
        hidden = (summary @ weights["second"] + weights["second_bias"]).clamp(0, 16)
        bias = weights["value_and_draw_bias"][0]
        ranking = (summary @ weights["policy"] + weights["policy_bias"]).clamp(-16, 16)
        moves = (states * batch.pools.transposed()(ranking)).sum(1)
        return Logits(hidden @ weights["value"][0] + bias[0], hidden @ weights["draw"][0] + bias[1], moves)

    @torch.no_grad()
    def keep_within_limits(self) -> None:
        for name, field in FIELDS.items():
            self.fields[name].clamp_(-field.limit, field.limit)

    def save(self, path: Path) -> None:
        parts = [(self.fields[name].detach().cpu() * _units(field)).round().flatten() for name, field in FIELDS.items()]
        body = torch.cat(parts).to(torch.int16).numpy().astype("<i2").tobytes()
        unfinished = path.with_name(path.name + ".tmp")
        unfinished.write_bytes(HEADER + struct.pack("<I", zlib.crc32(body)) + body)
        unfinished.replace(path)

    @torch.no_grad()
    def load(self, path: Path) -> None:
        data = path.read_bytes()
        body = data[len(HEADER) + 4:]
        if not data.startswith(HEADER + struct.pack("<I", zlib.crc32(body))):
            raise SystemExit(f"{path} is damaged, or is not a network of this version")
        numbers = torch.frombuffer(bytearray(body), dtype=torch.int16)
        parts = numbers.split([self.fields[name].numel() for name in FIELDS])
        for (name, field), part in zip(FIELDS.items(), parts):
            self.fields[name].copy_(part.view(field.rows, -1) / _units(field))
