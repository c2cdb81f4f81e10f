"""Reads the batches that `caro train batches` writes."""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional


@dataclass(frozen=True)
class Sums:
    """Each output is the sum of some rows of an input. The `back` pair is the same the other way round."""

    rows: Tensor
    starts: Tensor
    back_rows: Tensor
    back_starts: Tensor

    def __call__(self, table: Tensor) -> Tensor:
        result: Tensor = _AddRows.apply(table, self)
        return result

    def transposed(self) -> "Sums":
        return Sums(self.back_rows, self.back_starts, self.rows, self.starts)


class _AddRows(torch.autograd.Function):
    """PyTorch's own gradient for this would sort the rows at every step."""

    @staticmethod
    def forward(ctx: Any, table: Tensor, sums: Sums) -> Tensor:
        ctx.sums = sums
        return functional.embedding_bag(sums.rows, table.detach().contiguous(), sums.starts, mode="sum")

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return ctx.sums.transposed()(gradients[0]), None


@dataclass(frozen=True)
class Batch:
    lines: Sums  # each line seen, from its pattern and its shape
    cells: Sums  # each cell, from the rule's bias and its eight lines
    gates: Sums  # four to a cell
    links: Sums  # four to a cell: its neighbours along each line
    pools: Sums  # each position, from its cells
    context: Tensor
    room: Tensor
    best: Tensor  # a cell's number, or -1
    win_chance: Tensor
    draw_chance: Tensor

    def __len__(self) -> int:
        return len(self.context)


def decode(numbers: Tensor, device: torch.device) -> Batch:
    on_device = numbers.to(device)
    arrays = []
    place = 0
    while place < len(numbers):
        length = int(numbers[place])
        arrays.append(on_device[place + 1:place + 1 + length])
        place += 1 + length
    lines, cells, gates, links, pools = (Sums(*arrays[first:first + 4]) for first in range(0, 20, 4))
    context, room, best = arrays[20].view(-1, 3).long().unbind(1)
    win_chance, draw_chance = arrays[21].view(torch.float32).view(-1, 2).unbind(1)
    return Batch(lines, cells, gates, links, pools, context, room, best, win_chance, draw_chance)


class Batches:
    """One run of the program. `positions` is how many there are in one pass."""

    def __init__(self, caro: Path, files: Sequence[Path], options: Sequence[str], device: torch.device) -> None:
        command = [str(caro), "train", "batches", *options, "--", *map(str, files)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self._device = device
        count = self._read(1)
        self.positions = 0 if count is None else int(count)

    def __iter__(self) -> Iterator[Batch]:
        while (length := self._read(1)) is not None and (numbers := self._read(int(length))) is not None:
            yield decode(numbers, self._device)

    def _read(self, count: int) -> Tensor | None:
        numbers = torch.empty(count, dtype=torch.int32)
        output: Any = self._process.stdout
        if output.readinto(numbers.numpy()) == 4 * count:
            return numbers
        if self._process.wait() != 0:
            raise SystemExit(self._process.returncode)  # it has said why
        return None
