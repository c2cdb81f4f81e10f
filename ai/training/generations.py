"""Self-play, training and the gate, generation after generation. Run it again to go on where it stopped."""

import argparse
import json
import shutil
import subprocess
from pathlib import Path

import train
from sample import sample

NETWORKS = Path(__file__).resolve().parents[2] / "assets/networks"
RULES = ["caro", "caro", "caro5", "caro6", "freestyle", "freestyle", "standard", "renju"]
SIZES = ["15", "15", "15", "15", "15", "20"]
GATE_RULE = "caro"
GAMES_PER_SEED_BLOCK = 10**9


def caro(options: argparse.Namespace, *arguments: object) -> str:
    return subprocess.run([options.caro, *map(str, arguments)], check=True, stdout=subprocess.PIPE, text=True).stdout


def play(options: argparse.Namespace, generation: int, best: Path) -> None:
    """In a few parts, each under its own name once it is whole, so that a stop loses little."""
    for part in range(options.parts):
        done = options.folder / f"games-{generation:03}-{part:03}.bin"
        if not done.exists():
            unfinished = done.with_suffix(".part")
            unfinished.unlink(missing_ok=True)
            count = options.games // options.parts
            seed = (options.seed + generation) * GAMES_PER_SEED_BLOCK + part * count
            caro(options, "train", "games", "--network", best, "--rule", *RULES, "--size", *SIZES,
                 "--nodes", options.nodes, "--games", count, "--seed", seed, "--out", unfinished)
            unfinished.replace(done)


def learn(options: argparse.Namespace, generation: int, best: Path) -> Path:
    candidate = options.folder / f"network-{generation:03}.net"
    if not candidate.exists():
        recent = range(max(generation - options.window + 1, 0), generation + 1)
        games = [str(path) for number in recent for path in sorted(options.folder.glob(f"games-{number:03}-*.bin"))]
        unfinished = candidate.with_suffix(".part")
        train.main([*games, "--start", str(best), "--out", str(unfinished), "--caro", str(options.caro),
                    "--epochs", str(options.epochs), "--batch", str(options.batch), "--rate", str(options.rate)])
        unfinished.replace(candidate)
    return candidate


def run_generation(options: argparse.Namespace, generation: int) -> None:
    report = options.folder / f"gate-{generation:03}.json"
    if report.exists():
        return
    best = options.folder / f"best-before-{generation:03}.net"
    if not best.exists():
        shutil.copy(options.network, best)
    play(options, generation, best)
    candidate = learn(options, generation, best)
    result = caro(options, "match", "engine", "engine", "--network-a", candidate, "--network-b", best,
                  "--rule", GATE_RULE, "--nodes", options.nodes, "--draw-after", 120, "--sprt", "0,20",
                  "--games", options.gate_games, "--seed", (1 + generation) * GAMES_PER_SEED_BLOCK,
                  "--out", report.with_suffix(".sgf"), "--json")
    verdict = json.loads(result)["sprt"]["result"]
    if verdict == "passed":
        shutil.copy(candidate, options.network)
        if (games := options.network.with_name("sample.bin")).exists():
            games.with_suffix(".txt").write_text(sample(candidate, games, options.caro))
    report.write_text(result)
    print(f"generation {generation} {verdict}: {result}", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("folder", type=Path, help="for the games, the candidates and the gates")
    parser.add_argument("--network", type=Path, default=NETWORKS / "caro.net", help="replaced by each that passes")
    parser.add_argument("--generations", type=int, default=1, help="in all")
    parser.add_argument("--games", type=int, default=40_000, help="of self-play in a generation")
    parser.add_argument("--parts", type=int, default=20, help="files that they are played in")
    parser.add_argument("--nodes", type=int, default=5000, help="for each move")
    parser.add_argument("--window", type=int, default=3, help="generations whose games are trained on")
    parser.add_argument("--epochs", type=int, default=3, help="passes over them")
    parser.add_argument("--batch", type=int, default=256, help="positions a step")
    parser.add_argument("--rate", type=float, default=0.002, help="the peak rate of learning")
    parser.add_argument("--gate-games", type=int, default=4000, help="after which an undecided gate fails")
    parser.add_argument("--seed", type=int, default=100, help="a new folder needs one that no earlier one has used")
    parser.add_argument("--caro", type=Path, default=train.CARO, help="the program")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for generation in range(options.generations):
        run_generation(options, generation)


if __name__ == "__main__":
    main()
