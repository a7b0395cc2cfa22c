"""What both kinds of benchmark share: the programs, and the sheets, questions and games that they are given."""

import json
import os
import random
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
COMMON = ["three-of-a-kind", "four-of-a-kind", "small-straight", "large-straight", "full-house", "chance", "yatzy"]
LOWER = {"yatzy": ["one-pair", "two-pairs", *COMMON], "yahtzee": COMMON,
         "maxi": ["one-pair", "two-pairs", "three-pairs", "five-of-a-kind", "full-straight", "villa", "tower", *COMMON]}


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def filled_but(*still_open: str, game: str = "yatzy") -> str:
    """A sheet on par for the bonus. Yahtzee's has its 50, so that extra bonuses are at stake."""
    par = 4 if game == "maxi" else 3
    points = {box: par * face for face, box in enumerate(UPPER, 1)} | dict.fromkeys(LOWER[game], 0)
    points["yatzy"] = 50 if game == "yahtzee" else 0
    return ",".join(f"{box}={value}" for box, value in points.items() if box not in still_open)


def random_questions(count: int) -> list[str]:
    """Lines for `--batch`, the same in every run."""
    chance = random.Random(1)
    return [json.dumps({"dice": chance.choices(range(1, 7), k=5), "rolls_left": chance.randrange(3),
                        "filled": filled_but(*chance.sample(UPPER + LOWER["yatzy"], chance.randint(1, 15)))}) + "\n"
            for _ in range(count)]


def write_games(yatzy: Path, count: int) -> None:
    """Fills the folder `games` with the records of a person who plays as the `medium` computer does."""
    Path("games").mkdir()
    for seed in range(count):
        path = Path(f"games/game-{seed}.txt")
        path.write_text(f"players: Ann\ncomputer: Ann = medium\nseed: {seed}\n")
        subprocess.run([yatzy, "play", path], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        path.write_text(path.read_text().replace("computer: Ann = medium\n", ""))
