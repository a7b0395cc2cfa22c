import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import yatzy_advisor as ya


def best_play(solver: ya.Solver, rolls_forgone: int = 0) -> ya.Policy:
    """Plays as well as can be under the solver's rules, in a game whose turns have so many more rolls."""
    return lambda rows: np.nanargmax(
        solver.option_values(**rows | {"rolls_left": rows["rolls_left"] - rolls_forgone}), 1
    )


@pytest.mark.parametrize(
    "rules",
    [{}, {"game": "yahtzee"}, {"game": "generala"}, {"mode": "forced", "save_rolls": True}],
    ids=str,
)
def test_best_play_loses_nothing_and_averages_par(rules: dict[str, Any]) -> None:
    solver = ya.Solver(**rules)
    grade = solver.evaluate(best_play(solver), games=2000, seed=1)
    assert (grade.games, grade.adjusted, grade.adjusted_error) == (2000, solver.par, 0)
    assert abs(grade.mean - solver.par) < 3.5 * grade.std_error


@pytest.mark.parametrize("rolls", [1, 2])
def test_a_policy_with_a_known_score_is_judged_without_bias(solver: ya.Solver, rolls: int) -> None:
    fewer = ya.Solver(rolls=rolls)
    grade = solver.evaluate(best_play(fewer, 3 - rolls), games=17_000 if rolls == 1 else 4000, seed=2)
    assert abs(grade.mean - fewer.par) < 3.5 * grade.std_error
    assert abs(grade.adjusted - fewer.par) < 3.5 * grade.adjusted_error < 2


def test_the_errors_are_the_spread_between_seeds() -> None:
    solver, policy = ya.Solver(mode="forced"), best_play(ya.Solver(mode="forced", bonus_points=0, rolls=2), 1)
    grades = [solver.evaluate(policy, games=25, seed=seed) for seed in range(80)]
    means, errors = np.array([[(g.mean, g.adjusted), (g.std_error, g.adjusted_error)] for g in grades]).swapaxes(0, 1)
    np.testing.assert_allclose(means.std(axis=0), errors.mean(axis=0), rtol=0.25)
    assert solver.evaluate(policy, games=25, seed=0) == grades[0]


@pytest.mark.parametrize(
    ("policy", "why"),
    [
        (lambda rows: 0 * rows["upper"] + 31, r"row 0: column 31 \(hold all the dice\) .* dice=\[.*rolls_left=2"),
        (lambda rows: 0 * rows["upper"], r"column 0 \(roll again\) is an illegal move .*rolls_left=0"),
        (lambda rows: 0 * rows["upper"] + 32, r"column 32 \(write ones\) is an illegal move with filled=0b1,"),
        (lambda rows: [0, 0, -1], "row 2: there is no column -1; the moves are 0 to 46"),
        (lambda rows: [0], r"one column for each row, with the shape \(3,\)"),
        (lambda rows: None, "must hold integers"),
    ],
)
def test_a_wrong_move_is_named(solver: ya.Solver, policy: ya.Policy, why: str) -> None:
    with pytest.raises(ValueError, match=why):
        solver.evaluate(policy, games=3)


def test_the_example_learns() -> None:
    example = Path(__file__).parents[1] / "examples" / "learn.py"
    printed = subprocess.run([sys.executable, example, "150000"], stdout=subprocess.PIPE, check=True).stdout
    adjusted = re.search(rb"adjusted +([\d.]+)", printed)
    assert adjusted and float(adjusted[1]) > 150


def test_the_manuals_examples_run() -> None:
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) >= 3
    exec("\n".join(examples), {})  # noqa: S102
