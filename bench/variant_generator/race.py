#!/usr/bin/env python3
"""Races `quadrille sudoku generate` against Solo, in processor time and net of start-up."""

import argparse
import resource
import statistics
import subprocess
from collections.abc import Callable

# Our options, and Solo's parameters for easy and for hard.
KINDS = {
    "Killer": (["--rules", "killer"], "3x3kadt", "3x3kadu"),
    "Jigsaw": (["--rules", "jigsaw"], "9jdb", "9jda"),
    "X": (["--rules", "diagonal"], "3x3xdb", "3x3xda"),
    "16x16": (["--size", "16"], "4x4db", "4x4da"),
}

# Gives the command that makes a seed's puzzle. For None it makes a 4x4, whose time is start-up.
Entrant = Callable[[int | None], list[str]]


def milliseconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime - before.ru_utime + after.ru_stime - before.ru_stime)


def solo(program: str, parameters: str) -> Entrant:
    return lambda seed: [
        program,
        "--generate",
        "1",
        "2x2dt#1" if seed is None else f"{parameters}#{seed}",
    ]


def ours(program: str, options: list[str]) -> Entrant:
    command = [program, "sudoku", "generate", "--threads", "1", "--seed"]
    return lambda seed: command + (["1", "--size", "4"] if seed is None else [str(seed), *options])


def medians(entrants: list[Entrant], seeds: range) -> list[float]:
    """They take turns, so that a change in the machine's load hits them alike."""
    times: list[list[float]] = [[] for _ in entrants]
    for seed in seeds:
        for entrant, own in zip(entrants, times, strict=True):
            own.append(milliseconds(entrant(seed)) - milliseconds(entrant(None)))
    return [statistics.median(own) for own in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quadrille", default="build/bin/quadrille")
    parser.add_argument("--solo", default="/usr/games/sgt-solo")
    parser.add_argument("--seeds", type=int, default=101, help="for easy; hard takes a third")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    arguments = parser.parse_args()

    print("| Kind | Level | Solo's parameters | Solo | Quadrille | Share |")
    print("|---|---|---|--:|--:|--:|")
    for kind, (options, easy, hard) in KINDS.items():
        for level, parameters, count in (
            ("easy", easy, arguments.seeds),
            ("hard", hard, (arguments.seeds + 2) // 3),
        ):
            theirs, own = medians(
                [
                    solo(arguments.solo, parameters),
                    ours(arguments.quadrille, [*options, "--level", level]),
                ],
                range(arguments.first, arguments.first + count),
            )
            print(
                f"| {kind} | {level} | `{parameters}` | {theirs:.1f} ms | {own:.1f} ms "
                f"| {own / theirs:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
