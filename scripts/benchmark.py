#!/usr/bin/env python3
"""Time whole processes beside the peer, yatzy-solver 1.0.0, and print the table of docs/performance.md.

The peer is taken from PATH, or installed below target/. With --beside, time the main jobs beside a release of our own
instead, which needs no peer and takes a few minutes. Run nothing else meanwhile.
"""

import argparse
import itertools
import os
import random
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import beside
from workload import LOWER, PROGRAMS, ROOT, UPPER, duration, filled_but, random_questions, write_games

YATZY = shlex.quote(str(PROGRAMS / "yatzy"))
ADVISE = shlex.quote(str(PROGRAMS / "yatzy-advise"))


@dataclass
class Cost:
    seconds: float
    megabytes: float


def seconds_of(command: list[str], stdin: str) -> float:
    with open(stdin, "rb") as source:
        started = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started


def alternate(lines: list[str], rounds: int, stdin: str = os.devnull,
              before: Callable[[], object] = lambda: None) -> list[Cost]:
    """Runs the commands in turn, so that noise falls on all alike, and gives each distinct one's median time and
    peak memory. With no rounds, the run that measures the memory gives the time too."""
    def run(command: list[str]) -> float:
        before()
        return seconds_of(command, stdin)

    # A child's own peak would count this interpreter's memory, so GNU time reads it.
    first = {line: Cost(run(["time", "-f", "%M", "-o", "peak", *shlex.split(line)]),
                        int(Path("peak").read_text()) * 1024 / 1e6) for line in dict.fromkeys(lines)}
    times: dict[str, list[float]] = {line: [] for line in lines}
    for line in lines * rounds:
        times[line].append(run(shlex.split(line)))
    return [Cost(statistics.median(times[line] or [cost.seconds]), cost.megabytes) for line, cost in first.items()]


def measure(line: str, runs: int, stdin: str = os.devnull, before: Callable[[], object] = lambda: None) -> Cost:
    return alternate([line], runs if runs > 1 else 0, stdin, before)[0]


def show(job: str, cost: Cost, remark: str = "") -> None:
    print(f"| {job} | {duration(cost.seconds)} | {cost.megabytes:.0f} MB | {remark} |", flush=True)


def forget(pattern: str) -> None:
    for path in Path("tables").glob(pattern):
        path.unlink()


def find_peer() -> str:
    installed = ROOT / "target/peer/bin/yatzy-solver"
    if not shutil.which("yatzy-solver") and not installed.exists():
        install = ["cargo", "install", "yatzy-solver-cli", "--version", "1.0.0", "--root", str(ROOT / "target/peer")]
        subprocess.run(install, check=True)
    return shlex.quote(shutil.which("yatzy-solver") or str(installed))


def ratio(peer: float, cost: Cost) -> str:
    """How the job compares with the peer's `build`."""
    if cost.seconds < peer:
        return f"1/{float(f'{peer / cost.seconds:.3g}'):g} of the peer's build"
    return f"{cost.seconds / peer:.2g} times the peer's build"


def solving(peer: str) -> float:
    """Returns the time of the peer's `build`."""
    solve = f"{YATZY} solve --mode free"
    build, both, one = alternate([f"{peer} build --out peer.yzt", *[solve, f"{solve} --threads 1"] * 15], 3)
    show("Peer: `build`", build)
    show("`solve --mode free`", both, ratio(build.seconds, both))
    show("The same on one thread", one, f"all cores are {one.seconds / both.seconds:.2f} times as fast")
    portable = measure(f"env YATZY_SIMD=portable {solve}", 5)
    show("The same with `YATZY_SIMD=portable`", portable, ratio(build.seconds, portable))
    others = ["--mode halves", "--mode upward", "--mode free --game generala"]
    free, *costs = alternate([solve, *(f"{YATZY} solve {flags}" for flags in others)], 15)
    for flags, cost in zip(others, costs):
        show(f"`solve {flags}`", cost, f"{cost.seconds / free.seconds:.2f} of free Yatzy's time")
    american, yahtzee = alternate([f"{peer} build --variant american --out us", *[f"{solve} --game yahtzee"] * 9], 3)
    show("Peer: `build --variant american`", american)
    show("`solve --mode free --game yahtzee`", yahtzee, f"{american.seconds / yahtzee.seconds:.0f} times as fast")
    return build.seconds


def crowded_table(game: str) -> Cost:
    """Most upper boxes are open, which makes the most states, and the sheets differ, so that they share few."""
    costs = []
    for uppers, always in itertools.product((4, 5), ([], ["yatzy"])):
        tops = itertools.cycle(reversed(list(itertools.combinations(UPPER, uppers))))
        others = itertools.cycle(box for box in reversed(LOWER[game]) if box not in always)
        sheets = [filled_but(*next(tops), *always, *itertools.islice(others, 6 - uppers - len(always)), game=game)
                  for _ in range(8)]
        dice = "664512" if game == "maxi" else "66451"
        costs.append(measure(f"{ADVISE} --game {game} --dice {dice} --filled {' --opponent '.join(sheets)}", 7))
    return max(costs, key=lambda cost: cost.seconds)


def steps_of(record: Path) -> int:
    """How many rolls and moves a one-player game took."""
    return sum(2 + 2 * turn.count("keep") for turn in record.read_text().splitlines() if "Player:" in turn)


def advising(peer: str) -> None:
    asked = f"{peer} query --table peer.yzt 'dice 1 4 5 6 6 | rolls 2 | upper 0 | filled -'"
    query, own = alternate([asked, *[f"{ADVISE} --dice 66451"] * 10], 51)
    show("Peer: `query`", query)
    show("`yatzy-advise --dice 66451`", own, f"{query.seconds / own.seconds:.0f} times as fast")
    questions = random_questions(100_000)
    for repeats in (1, 10):
        Path("batch.jsonl").write_text("".join(questions) * repeats)
        batch = measure(f"{ADVISE} --batch --threads 1", 3 if repeats == 1 else 1, "batch.jsonl")
        count = repeats * len(questions)
        show(f"`--batch`, {count:,} random positions", batch, f"{round(count / batch.seconds, -3):,.0f} a second")
    Path("batch.jsonl").write_text("".join(questions))
    full, best = alternate([f"{ADVISE} --batch --threads 1", f"{ADVISE} --batch --best --threads 1"], 11, "batch.jsonl")
    show(f"`--batch --best`, {len(questions):,} random positions", best,
         f"{round(len(questions) / best.seconds, -3):,.0f} a second, {full.seconds / best.seconds:.1f} times as fast")
    for name in LOWER:
        show(f"Eight sheets of six open boxes, no target table: `{name}`, slowest of four", crowded_table(name))
    Path("moves").write_text("\n" * 200)
    game = measure(f"{YATZY} play game.txt --roll --seed 1", 11, "moves", lambda: Path("game.txt").unlink(True))
    steps = steps_of(Path("game.txt"))
    show("`play --roll`, a whole game", game, f"{1000 * game.seconds / steps:.1f} ms a step, saved and advised")


def analysing(peer: float) -> None:
    stats = measure(f"{YATZY} stats", 5, before=lambda: forget("*.stats.yzt"))
    show("`stats`, first run", stats, ratio(peer, stats))
    seconds_of(shlex.split(f"{YATZY} compare"), os.devnull)
    show("`compare`, repeated", measure(f"{YATZY} compare", 51))
    explain = measure(f"{ADVISE} --dice 66451 --explain", 3, before=lambda: forget("*.bonus.yzt"))
    show("`--explain`, first run", explain, ratio(peer, explain))
    for games, runs in ((1_000_000, 3), (10_000_000, 1)):
        played = measure(f"{YATZY} simulate --games {games}", runs)
        show(f"`simulate --games {games}`", played, ratio(peer, played))


def reviewing(peer: float) -> None:
    write_games(PROGRAMS / "yatzy", 1000)
    progress = measure(f"{YATZY} review games", 5)
    show("`review`, a folder of 1,000 games", progress, ratio(peer, progress))


def league(peer: float) -> None:
    dice = random.Random(1)
    for results in (10_000, 30_000):
        rows = (f"{row // 4},{1990 + row // 1000}-12-24,{'ABCD'[row % 4]},{dice.randint(120, 320)}\n"
                for row in range(results))
        Path("results.csv").write_text("Game,Date,Player,Score\n" + "".join(rows))
        cost = measure(f"{YATZY} league results.csv", 15)
        show(f"`league`, a list of {results:,} results", cost, ratio(peer, cost))


def slowest(lines: list[str]) -> Cost:
    return max((measure(line, 5) for line in lines), key=lambda cost: cost.seconds)


def slowest_step(command: str) -> float:
    """The longest wait for a whole game's next line, when every piece of advice is taken."""
    Path("moves").write_text("\n" * 400)
    with open("moves", "rb") as moves, subprocess.Popen(shlex.split(command), stdin=moves, stdout=subprocess.PIPE,
                                                        stderr=subprocess.DEVNULL) as game:
        times = [time.perf_counter(), *(time.perf_counter() for _ in game.stdout or [])]
    if game.returncode != 0:
        raise subprocess.CalledProcessError(game.returncode, command)
    return max(later - earlier for earlier, later in itertools.pairwise(times))


def winning(peer: float) -> None:
    """No target table is on disk yet."""
    ask = f"{ADVISE} --dice 66451"
    first = measure(f"{ask} --opponent ones=3", 5, before=lambda: forget("*.yzt"))
    written = sum(path.stat().st_size for path in Path("tables").iterdir())
    show("An opponent, from an empty cache", first, f"{ratio(peer, first)}; {written / 1e6:.1f} MB on disk")
    show("Seven opponents", measure(ask + " --opponent ones=3" * 7, 201))
    steps = []
    for seed in range(10):
        forget("*.yzt")
        steps.append(slowest_step(f"{YATZY} play win{seed}.txt --roll --win --players A,B,C,D --seed {seed}"))
    print(f"| Four-player `play --win`, slowest step of ten games | {max(steps) * 1000:.3g} ms | "
          f"| {ratio(peer, Cost(max(steps), 0))} |")
    # With the bonus at stake on both sheets, upper boxes make the most states, and lower ones the most leads.
    sheets = [filled_but(*UPPER[6 - uppers:], *["chance", "full-house", "two-pairs", "yatzy"][uppers:])
              for uppers in range(5)]
    show("Two players with four boxes open each, slowest of five",
         slowest([f"{ask} --filled {sheet} --opponent {sheet}" for sheet in sheets]))
    for mode in ("forced", "upper-first"):
        line = f"{ask} --mode {mode} --opponent ones=3"
        duel = measure(line, 3, before=lambda: forget("*.duel.yzt"))
        show(f"Two players in `{mode}` mode, first run", duel, f"{ratio(peer, duel)}; {size(f'yatzy-{mode}.duel.yzt')}")
        show("A question on that table", measure(line, 101))


def size(name: str) -> str:
    size = Path("tables", name).stat().st_size
    return f"{size / 1e6:.0f} MB on disk" if size > 1e6 else f"{size / 1e3:.0f} kB on disk"


def early_targets(peer: str) -> None:
    ask = f"{ADVISE} --dice 66451 --target"
    build, first = alternate([f"{peer} build --out peer.yzt", f"{ask} 300"], 3,
                             before=lambda: forget("*.early-targets.yzt"))
    show("`--target 300`, first run", first, f"{ratio(build.seconds, first)}; {size('yatzy-free.early-targets.yzt')}")
    sheets = [filled_but(*UPPER[skip:], *["chance", "full-house", "yatzy", "four-of-a-kind", "two-pairs"][:3 + skip])
              for skip in range(3)]
    show("Then a target with nine boxes open, slowest of three",
         slowest([f"{ask} 150 --filled {sheet}" for sheet in sheets]))
    forget("*.early-targets.yzt")


def big_tables(peer: float) -> None:
    targets = measure(f"{YATZY} solve --mode free --targets", 1)
    show("`solve --mode free --targets`", targets, f"{ratio(peer, targets)}; {size('yatzy-free.targets.yzt')}")
    show("`--target 300` with that table", measure(f"{ADVISE} --dice 66451 --target 300", 201))
    hard = [filled_but(*UPPER[skip:], *["chance", "full-house", "two-pairs"][:skip]) for skip in range(4)]
    exact = [measure(f"{ADVISE} --dice 66451 --filled {sheet} --opponent {score}", 21)
             for sheet in hard for score in (110, 170)]
    show("Exact against a finished opponent, slowest of eight", max(exact, key=lambda cost: cost.seconds))
    matches = measure(f"{YATZY} simulate --players win,expected --games 400000", 1)
    show("`simulate --players win,expected --games 400000`", matches, ratio(peer, matches))
    maxi = measure(f"{YATZY} solve --mode free --game maxi", 1)
    show("`solve --mode free --game maxi`", maxi, f"{ratio(peer, maxi)}; {size('maxi-free.expected.yzt')}")
    show("A query on that table", measure(f"{ADVISE} --game maxi --dice 664512", 501))
    spread = measure(f"{YATZY} stats --game maxi", 1)
    show("`stats --game maxi`, first run", spread, ratio(peer, spread))


def saving(peer: float, game: str) -> None:
    flags, dice = f"--game {game} --mode free --save-rolls", "664512" if game == "maxi" else "66451"
    solved = measure(f"{YATZY} solve {flags}", 1 if game == "maxi" else 5)
    disk = sum(path.stat().st_size for path in Path("tables").glob(f"{game}-free-*.expected.yzt"))
    show(f"`solve {flags}`", solved, f"{ratio(peer, solved)}; {disk / 1e6:.0f} MB on disk")
    show("A query on that table", measure(f"{ADVISE} {flags} --dice {dice}", 51))
    Path("moves").write_text("\n" * 200)
    play = f"{YATZY} play game.txt {flags} --roll --seed 1"
    played = measure(play, 5, "moves", lambda: Path("game.txt").unlink(True))
    steps = steps_of(Path("game.txt"))
    show("`play --roll` with it, a whole game", played, f"{1000 * played.seconds / steps:.1f} ms a step")


def compare_with_peer(peer: str, full: bool) -> None:
    print("| Job | Time | Peak memory | Compared |\n|---|--:|--:|---|")
    unit = solving(peer)
    advising(peer)
    analysing(unit)
    winning(unit)
    reviewing(unit)
    league(unit)
    saving(unit, "yatzy")
    if full:
        early_targets(peer)
        big_tables(unit)
        saving(unit, "maxi")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--full", action="store_true", help="add the target table and Maxi (3 GB of memory)")
    modes.add_argument("--beside", metavar="RELEASE", help="a commit, or a folder that holds its two programs")
    modes.add_argument("--build-beside", metavar="COMMIT", help="time only the cold build of the README's command")
    asked = parser.parse_args()
    if asked.build_beside:
        beside.compare_builds(asked.build_beside)
        return
    released = beside.programs_of(asked.beside) if asked.beside else None
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory(dir=PROGRAMS.parent) as folder:
        os.chdir(folder)
        os.environ["YATZY_TABLES"] = "tables"
        if released:
            beside.compare_jobs(asked.beside, released)
        else:
            compare_with_peer(find_peer(), asked.full)


if __name__ == "__main__":
    main()
