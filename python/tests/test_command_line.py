"""The arrays against the command line, which values one position at a time in double precision."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import yatzy_advisor as ya

ROOT = Path(__file__).parents[2]


def yatzy(*args: str, stdin: str = "") -> str:
    """Runs the program that YATZY names, or else this checkout's."""
    program = [os.environ["YATZY"]] if "YATZY" in os.environ else ["cargo", "run", "--quiet", "--locked", "--"]
    return subprocess.run(
        [*program, *args], input=stdin, stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT
    ).stdout


def flags(rules: dict[str, Any]) -> list[str]:
    return [f"--{key.replace('_', '-')}={str(value).lower()}" for key, value in rules.items()]


def question(solver: ya.Solver, row: dict[str, Any], yatzy_points: int) -> dict[str, Any]:
    filled = [box for bit, box in enumerate(solver.boxes) if row["filled"] >> bit & 1]
    if "yatzy_held" in row:
        filled = [f"yatzy={yatzy_points * row['yatzy_held']}" if box == "yatzy" else box for box in filled]
    return {"filled": filled, **{key: row[key] for key in ("upper", "dice", "rolls_left", "saved") if key in row}}


def row_of(solver: ya.Solver, dice: list[int], options: list[dict[str, Any]]) -> list[float]:
    remaining = {option.get("box") or tuple(sorted(option["keep"])): option["remaining"] for option in options}
    holds = [tuple(sorted(die for i, die in enumerate(dice) if m >> i & 1)) for m in range(2**solver.dice)]
    return [remaining.get(move, np.nan) for move in [*holds, *solver.boxes]]


def check(rules: dict[str, Any]) -> None:
    solver, random = ya.Solver(**rules), np.random.default_rng(1)
    positions = solver.sample(400, seed=1, explore=0.2)
    positions["dice"] = random.permuted(positions["dice"], axis=1)
    # Played games seldom show the rolls, or hold the Yatzy, that have rules of their own.
    positions["dice"][::5] = positions["dice"][::5, :1]
    if "yatzy_held" in positions:
        positions["yatzy_held"][::2] = positions["filled"][::2] >> solver.boxes.index("yatzy") & 1
    rows = [{name: array[row].tolist() for name, array in positions.items()} for row in range(400)]
    questions = [question(solver, row, yatzy_points=50) for row in rows]
    sheets = [{key: value for key, value in each.items() if key not in ("dice", "rolls_left")} for each in questions]
    lines = yatzy("advise", "--batch", *flags(rules), stdin="\n".join(map(json.dumps, questions + sheets)))
    answers = [json.loads(line) for line in lines.splitlines()]

    expected = np.array([row_of(solver, row["dice"], answers[n]["options"]) for n, row in enumerate(rows)])
    np.testing.assert_allclose(solver.option_values(**positions), expected, rtol=0, atol=2e-4)
    np.testing.assert_array_equal(solver.legal_moves(**positions), ~np.isnan(expected))
    del positions["dice"], positions["rolls_left"]
    np.testing.assert_array_equal(solver.values(**positions), [answer["remaining"] for answer in answers[400:]])


def test_every_preset_agrees() -> None:
    listed = re.search(r"--game <GAME>.*?possible values: (.*?)]", yatzy("advise", "-h"), re.DOTALL)
    assert listed
    games = re.findall(r"[\w-]+", listed[1])
    assert {"yatzy", "yahtzee", "maxi", "generala"} <= set(games)
    for game in games:
        check({"game": game, "mode": "upper-first" if ya.Solver(game=game).dice == 6 else "free"})


@pytest.mark.parametrize(
    "rules",
    [
        {"mode": "halves", "extra_bonus": 100},
        {"game": "generala", "mode": "upward", "extra_bonus": 10},
        {"game": "yahtzee", "mode": "upper-first", "joker": "free", "rolls": 5},
        {"game": "yahtzee", "mode": "upper-first", "save_rolls": True},
        {"game": "maxi", "mode": "forced", "save_rolls": True},
        {"mode": "forced", "rolls": 1},
    ],
    ids=str,
)
def test_house_rules_agree(rules: dict[str, Any]) -> None:
    check(rules)


def test_advice_is_the_json_with_attributes(solver: ya.Solver) -> None:
    advice = solver.advise("66451", rolls_left=2, filled="ones=3")
    printed = yatzy("advise", "66451", "--rolls-left=2", "--filled=ones=3", "--json")
    assert json.loads(json.dumps(advice, default=vars)) == json.loads(printed)
    assert advice.options[0].keep == [6, 6]
    assert solver.advise(np.array([6, 6, 4, 5, 1]), rolls_left=np.int8(2), filled=["ones=3"]) == advice
    assert solver.advise().remaining == solver.par == pytest.approx(248.44, abs=0.005)


def test_the_tables_are_the_command_lines(tmp_path: Path, caplog: pytest.LogCaptureFixture) -> None:
    caplog.set_level("INFO")
    yatzy("solve", "--mode=forced", f"--tables={tmp_path}")
    assert ya.Solver(mode="forced", tables=tmp_path).par > 0
    assert not caplog.messages
    assert ya.Solver(mode="upward", tables=tmp_path).par > 0
    assert [record.levelname for record in caplog.records] == ["INFO"]
    assert yatzy("tables", "verify", f"--tables={tmp_path}").count(" ok\n") == 2
