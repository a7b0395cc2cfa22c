"""Times the working tree beside a release, for `benchmark.py --beside` and `--build-beside`."""

import os
import resource
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from workload import PROGRAMS, ROOT, duration, random_questions, write_games


@dataclass(frozen=True)
class Job:
    name: str
    line: str
    runs: int
    rebuilds: str | None = None
    """The kind of table that is deleted before each run."""
    stdin: str = os.devnull


@dataclass
class Times:
    wall: float
    cpu: float


ASK = "yatzy-advise --dice 66451"
SOLVE = Job("Solve", "yatzy solve --mode free", 25)
EXPLAIN = Job("First `--explain`", f"{ASK} --explain", 7, rebuilds="bonus")
JOBS = [
    SOLVE,
    Job("Solve Yahtzee", "yatzy solve --mode free --game yahtzee", 25),
    Job("A question", ASK, 300),
    EXPLAIN,
    Job("A batch of 20,000", "yatzy-advise --batch --threads 1", 9, stdin="batch.jsonl"),
    Job("Simulate 100,000 games", "yatzy simulate --games 100000", 9),
    Job("First `stats`", "yatzy stats", 5, rebuilds="stats"),
    Job("Review 300 games", "yatzy review games", 15),
    Job("Targets, upper-first", "yatzy solve --mode upper-first --targets", 9),
    Job("Solve with saved rolls", "yatzy solve --mode free --save-rolls", 5),
    Job("Two players, upper-first", f"{ASK} --mode upper-first --opponent ones=3", 7, rebuilds="duel"),
]


def git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def source_of(commit: str) -> Path:
    """The commit's files, below target/."""
    folder = PROGRAMS.parent / "releases" / git("rev-parse", "--verify", f"{commit}^{{commit}}").decode().strip()
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=git("archive", commit), check=True)
    return folder


def programs_of(release: str) -> Path:
    if Path(release).is_dir():
        return Path(release).resolve()
    source = source_of(release)
    subprocess.run(["cargo", "build", "--release", "--locked", "--target-dir", "target"], cwd=source, check=True)
    return source / "target/release"


def cpu_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def timed(command: list[str], stdin: str = os.devnull, folder: Path | None = None) -> Times:
    with open(stdin, "rb") as source:
        cpu, wall = cpu_of_children(), time.perf_counter()
        ran = subprocess.run(command, cwd=folder, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        times = Times(time.perf_counter() - wall, cpu_of_children() - cpu)
    if ran.returncode != 0:
        raise SystemExit(f"{shlex.join(command)} failed:\n{ran.stderr.decode()}")
    return times


def run(job: Job, programs: Path, tables: str) -> Times:
    if job.rebuilds:
        for path in Path(tables).glob(f"*.{job.rebuilds}.yzt"):
            path.unlink()
    program, *arguments = shlex.split(job.line)
    return timed([str(programs / program), *arguments, "--tables", tables], job.stdin)


def least(runs: tuple[Times, ...]) -> Times:
    """Noise only ever adds time."""
    return Times(min(each.wall for each in runs), min(each.cpu for each in runs))


def show_heading(release: str) -> None:
    print(f"| Job | {release} | This tree | Ratio | Ratio of CPU time |\n|---|--:|--:|--:|--:|")


def show(name: str, old: Times, new: Times) -> None:
    print(f"| {name} | {duration(old.wall)} | {duration(new.wall)} | {new.wall / old.wall:.2f} "
          f"| {new.cpu / old.cpu:.2f} |", flush=True)


def compare_jobs(release: str, released: Path) -> None:
    """The two sides take turns, and each has its own tables."""
    Path("batch.jsonl").write_text("".join(random_questions(20_000)))
    write_games(released / "yatzy", 300)
    show_heading(release)
    results = {}
    for job in JOBS:
        pairs = [(run(job, released, "old"), run(job, PROGRAMS, "new")) for _ in range(job.runs)]
        results[job] = [least(side) for side in zip(*pairs)]
        show(job.name, *results[job])
    old, new = (explain.wall / solve.wall for explain, solve in zip(results[EXPLAIN], results[SOLVE]))
    print(f"| {EXPLAIN.name}, in solves | {old:.1f} | {new:.1f} | | |")


def cold_build(source: Path) -> Times:
    """What the README's first command compiles, without the downloads."""
    subprocess.run(["cargo", "fetch", "--locked"], cwd=source, check=True)
    with tempfile.TemporaryDirectory(dir=PROGRAMS.parent) as target:
        return timed(["cargo", "build", "--release", "--bin", "yatzy-advise", "--target-dir", target], folder=source)


def compare_builds(commit: str) -> None:
    old, new = cold_build(source_of(commit)), cold_build(ROOT)
    show_heading(commit)
    show(f"A cold build: {old.cpu:.0f} and {new.cpu:.0f} CPU-seconds", old, new)
