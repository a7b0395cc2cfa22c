import tracemalloc
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import yatzy_advisor as ya

GOOD: dict[str, Any] = {"filled": 0, "upper": 0, "dice": [[1, 2, 3, 4, 6]], "rolls_left": 2}


def test_a_column_holds_the_dice_of_its_bits(solver: ya.Solver) -> None:
    (values,) = solver.option_values(0, 0, [[6, 4, 5, 6, 1]], 2)
    assert values.dtype == np.float32 and len(values) == solver.columns == 47
    assert np.nanargmax(values) == 0b01001 and values[0b01001] == pytest.approx(249.28, abs=0.005)
    assert np.flatnonzero(np.isnan(values)).tolist() == [31]
    assert solver.values([0, 2**15 - 1], [0, 63]).tolist() == [solver.par, 0]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", "longlong"])
def test_any_integers_will_do(solver: ya.Solver, dtype: str) -> None:
    positions = solver.sample(500)
    early = {name: array[positions["filled"] < 128] for name, array in positions.items()}
    cast = {name: array.astype(dtype) for name, array in early.items()}
    assert early["filled"].any()
    np.testing.assert_array_equal(solver.option_values(**cast), solver.option_values(**early))


def test_any_layout_will_do(solver: ya.Solver) -> None:
    positions = solver.sample(3000, explore=0.3)
    values = solver.option_values(**positions)
    positions["dice"] = np.asfortranarray(positions["dice"])
    packed = np.zeros(3000, [("padding", "u1"), ("upper", "i4")])
    packed["upper"] = positions["upper"]
    positions["upper"] = packed["upper"]
    for array in positions.values():
        array.flags.writeable = False
    for rows in (slice(None), slice(None, None, -3), slice(7, 8), slice(0)):
        part = {name: array[rows] for name, array in positions.items()}
        np.testing.assert_array_equal(solver.option_values(**part), values[rows])
    assert solver.option_values([], [], [], []).shape == (0, 47)
    assert solver.values([], []).shape == solver.sample(0)["filled"].shape == (0,)


def test_the_arrays_are_not_copied(solver: ya.Solver) -> None:
    positions = {name: array.astype(np.int16)[::2] for name, array in solver.sample(40_000).items()}
    tracemalloc.start()
    values = solver.option_values(**positions)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < values.nbytes + 20_000


@pytest.mark.parametrize(
    ("rules", "change", "why"),
    [
        ({}, {"filled": -1}, "row 0: filled is -1, but must be from 0 to 32767"),
        ({}, {"filled": 2**15}, "filled is 32768"),
        ({}, {"filled": 2**15 - 1}, "every box is filled"),
        ({}, {"filled": 2**64 - 1}, "but must be from 0 to 32767"),
        ({}, {"filled": 2, "upper": 3}, "upper is 3, which the filled upper boxes cannot"),
        ({}, {"upper": 256}, "upper is 256"),
        ({}, {"upper": -1}, "upper is -1"),
        ({}, {"dice": [[1, 2, 3, 4, 0]]}, "dice has a 0"),
        ({}, {"dice": [[1, 2, 3, 4, 257]]}, "dice has a 257"),
        ({}, {"rolls_left": 3}, "rolls_left is 3, but must be from 0 to 2"),
        ({}, {"saved": 1}, "no rolls can have been saved"),
        ({}, {"yatzy_held": True}, "the yatzy box is not filled"),
        ({}, {"dice": [1, 2, 3, 4, 5]}, r"dice must have the shape \(N, 5\), not \(5,\)"),
        ({}, {"upper": [[0]]}, r"upper must have the shape \(N,\)"),
        ({}, {"upper": [0, 0]}, "upper has 2, dice has 1"),
        ({}, {"upper": [0.0]}, "upper must hold integers, not float64"),
        ({}, {"upper": None}, "upper must hold integers"),
        ({"mode": "forced"}, {"filled": 2}, "filled has twos, but this mode fills ones first"),
        ({"mode": "forced", "save_rolls": True}, {"filled": 1, "saved": 3}, "saved is 3, but must be from 0 to 2"),
        ({"game": "yahtzee", "mode": "upward"}, {"filled": 0b11 << 11}, "yatzy_held must say"),
    ],
)
def test_a_bad_array_is_refused_with_why(rules: dict[str, Any], change: dict[str, Any], why: str) -> None:
    solver = ya.Solver(**rules)
    for method in (solver.option_values, solver.legal_moves):
        with pytest.raises(ValueError, match=why):
            method(**GOOD | change)


def test_the_first_bad_row_is_named(solver: ya.Solver) -> None:
    positions = solver.sample(9000)
    positions["upper"][[5119, 5120, 8000]] = 106
    with pytest.raises(ValueError, match=r"^row 5119: upper is 106"):
        solver.option_values(**positions)
    with pytest.raises(ValueError, match=r"^row 5119: upper is 106"):
        solver.values(positions["filled"], positions["upper"])


@pytest.mark.parametrize("mode", ["free", "halves", "upper-first", "upward"])
def test_whatever_is_accepted_has_values(mode: str) -> None:
    solver = ya.Solver(game="generala", mode=mode, bonus_points=20, bonus_threshold=10)
    accepted = 0
    for filled in range(2 ** len(solver.boxes)):
        for held in (0, 1):
            try:
                values = solver.option_values(filled, filled & 1, [[2] * 5], 2, yatzy_held=held)
            except ValueError:
                continue
            accepted += 1
            assert np.nanmin(values) >= 0
    assert accepted >= len(solver.boxes)


def test_a_sample_follows_from_its_seed_alone(solver: ya.Solver) -> None:
    long, short = solver.sample(20_000, seed=4, explore=0.2), ya.Solver(threads=1).sample(7000, seed=4, explore=0.2)
    assert list(long) == ["filled", "upper", "dice", "rolls_left"]
    np.testing.assert_equal({name: array[:7000] for name, array in long.items()}, short)
    assert (solver.sample(7000, seed=5, explore=0.2)["dice"] != short["dice"]).any()


@pytest.mark.parametrize("explore", [0, 0.5, 1])
def test_a_sample_explores_as_often_as_asked(solver: ya.Solver, explore: float) -> None:
    positions = solver.sample(20_000, explore=explore)
    values = solver.option_values(**positions)[:-1]
    legal = ~np.isnan(values)
    expected = explore * legal[:, 32:].sum(1) / legal.sum(1) + (1 - explore) * (np.nanargmax(values, 1) >= 32)
    wrote_a_box = np.diff(positions["filled"]) != 0
    assert wrote_a_box.mean() == pytest.approx(expected.mean(), abs=0.01 * explore)


def test_rules_come_from_keywords_over_a_file(tmp_path: Path) -> None:
    file = tmp_path / "ours.toml"
    file.write_text('mode = "forced"\nbonus-threshold = 42\n')
    assert ya.Solver(rules=file, bonus_threshold=63).par == ya.Solver(mode="forced").par < ya.Solver(rules=file).par
    own = ya.Solver(mode="upward", lower=["odd"], box={"odd": {"needs": ["faces 135", "5"], "points": 11}})
    assert own.boxes[6:] == ["odd"]
    assert [own.advise(dice, rolls_left=0).options[0].points for dice in ("13566", "22222", "12346")] == [11, 11, 0]

    with pytest.raises(ValueError, match="bonus-threshold"):
        ya.Solver(bonus_treshold=42)
    with pytest.raises(FileNotFoundError):
        ya.Solver(rules=tmp_path / "missing.toml")
    file.write_text("rolls = 9")
    with pytest.raises(ValueError, match=r"ours\.toml.*line 1"):
        ya.Solver(rules=file)


def test_other_bad_arguments_are_named(solver: ya.Solver) -> None:
    for explore in (1.5, float("nan")):
        with pytest.raises(ValueError, match="explore is"):
            solver.sample(1, explore=explore)
    with pytest.raises(ValueError, match="count is -1"):
        solver.sample(-1)
    with pytest.raises(MemoryError):
        solver.sample(10**16)
    with pytest.raises(ValueError, match="ones cannot hold 7"):
        solver.advise("66451", filled="ones=7")
