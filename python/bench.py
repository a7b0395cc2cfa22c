"""Prints the package's figures beside yatzy-solver's, as rows of Markdown. `scripts/python bench` runs it.

usage: python bench.py FOLDER, where both solvers keep their tables
"""

import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium
import numpy as np
import yatzy_advisor as ya
import yatzy_solver

folder = Path(sys.argv[1])
solver = ya.Solver(tables=folder)


def report(job: str, result: str) -> None:
    print(f"| {job} | {result} |", flush=True)


def rates(count: int, job: Callable[[], object], runs: int = 3) -> tuple[float, float]:
    """The median number done in a CPU-second, and in a second."""
    times = []
    for _ in range(runs):
        cpu, wall = time.process_time(), time.perf_counter()
        job()
        times.append((time.process_time() - cpu, time.perf_counter() - wall))
    return count / median(cpu for cpu, _ in times), count / median(wall for _, wall in times)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def memory() -> None:
    positions = solver.sample(10_000_000, seed=1, explore=0.1)
    before = peak_megabytes()
    output = solver.option_values(**positions).nbytes / 1e6
    report(
        "`option_values`, ten million rows", f"{peak_megabytes() - before:,.0f} MB more, for {output:,.0f} MB of output"
    )


def peer_solver() -> Any:
    variant, table = yatzy_solver.Variant("yatzy-scandinavian"), folder / "peer.table"
    if not table.exists():
        yatzy_solver.Solver.build_table(variant, str(table))
    return yatzy_solver.Solver.load(str(table), variant)


def against_the_peer(count: int = 100_000) -> None:
    positions, peer = solver.sample(count, seed=1, explore=0.1), peer_solver()
    filled, upper = positions["filled"].astype(np.uint32), np.minimum(positions["upper"], 63).astype(np.uint16)
    theirs = (
        filled,
        upper,
        np.zeros(count, bool),
        *(positions[key].astype(np.uint8) for key in ("dice", "rolls_left")),
    )
    best = np.nanmax(peer.option_values_batch(*theirs)[1], axis=1)
    gap = np.abs(best - np.nanmax(solver.option_values(**positions), axis=1)).max()
    slow, _ = rates(count, lambda: peer.option_values_batch(*theirs))
    fast, _ = rates(count, lambda: solver.option_values(**positions), runs=15)
    report("Peer: `option_values_batch`", f"{slow:,.0f} positions a CPU-second")
    report("`option_values`", f"{fast:,.0f}, {fast / slow:.0f} times as many; best values within {gap:.5f}")


def other_calls(count: int = 1_000_000) -> None:
    positions, alone = solver.sample(count, seed=1, explore=0.1), ya.Solver(tables=folder, threads=1)
    _, one = rates(count, lambda: alone.option_values(**positions))
    _, every = rates(count, lambda: solver.option_values(**positions))
    report("The same on all cores", f"{every:,.0f} a second, {every / one:.2f} times one thread")
    report("`sample`", f"{rates(count, lambda: solver.sample(count, explore=0.1))[0]:,.0f} positions a CPU-second")


def environment(count: int = 1024, steps: int = 1000) -> None:
    """Only the environment is timed: its moves are chosen first, and then played again from the same seed."""
    envs, random = gymnasium.make_vec("Yatzy-v0", count), np.random.default_rng(1)
    masks, moves = envs.reset(seed=1)[1]["action_mask"], []
    for _ in range(steps):
        moves.append((masks * random.random(masks.shape, np.float32)).argmax(axis=1))
        masks = envs.step(moves[-1])[4]["action_mask"]

    def replay() -> None:
        envs.reset(seed=1)
        for actions in moves:
            envs.step(actions)

    report(f"The vector environment, {count:,} games", f"{rates(count * steps, replay)[0]:,.0f} steps a CPU-second")


def judging(games: int = 10_000) -> None:
    """Each policy plays as well as can be under other rules than those that it is judged by."""
    for name, other, forgone in [
        ("values the bonus at 25", ya.Solver(tables=folder, bonus_points=25), 0),
        ("ignores the bonus", ya.Solver(tables=folder, bonus_points=0), 0),
        ("forgoes its third roll", ya.Solver(tables=folder, rolls=2), 1),
    ]:
        grade = solver.evaluate(best_play(other, forgone), games, seed=1)
        saving = (grade.std_error / grade.adjusted_error) ** 2
        report(f"`evaluate`, a policy that {name}", f"scores {grade.adjusted:.1f}; {saving:,.0f} times fewer games")


def best_play(other: ya.Solver, forgone: int) -> ya.Policy:
    return lambda rows: np.nanargmax(other.option_values(**rows | {"rolls_left": rows["rolls_left"] - forgone}), 1)


print("| Job | Result |\n|---|---|")
for measure in (memory, against_the_peer, other_calls, environment, judging):
    measure()
