import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import yatzy_advisor as ya
from numpy.typing import NDArray

inherited: list[ya.Solver] = []


def work(solver: ya.Solver | None) -> NDArray[np.float32]:
    solver = solver or inherited[0]
    return solver.option_values(**solver.sample(5000))


def test_a_pickle_needs_no_rules_file(tmp_path: Path) -> None:
    file = tmp_path / "ours.toml"
    file.write_text('title = "Ours"\nmode = "upward"\nlower = ["a"]\n[box.a]\nneeds = ["run 3", "4"]\npoints = 9\n')
    solver = ya.Solver(rules=file)
    file.unlink()
    copy = pickle.loads(pickle.dumps(solver))
    assert (repr(copy), copy.par, copy.boxes) == (repr(solver), solver.par, solver.boxes)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_solver_works_in_another_process(solver: ya.Solver, method: str) -> None:
    # This starts the solver's threads, which a fork leaves behind.
    expected, inherited[:] = work(solver), [solver]
    with multiprocessing.get_context(method).Pool(1) as pool:
        np.testing.assert_array_equal(pool.apply(work, [None if method == "fork" else solver]), expected)


def test_threads_share_a_solver(tmp_path: Path) -> None:
    solver = ya.Solver(mode="upper-first", tables=tmp_path)
    with ThreadPoolExecutor(4) as threads:
        first, *others = threads.map(work, [solver] * 4)
    np.testing.assert_equal(others, [first] * 3)


class InterruptOnNotice(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        os.kill(os.getpid(), signal.SIGINT)


@pytest.fixture
def ctrl_c() -> Iterator[None]:
    """A job in the background of a shell would otherwise ignore the signal."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_stops_a_solve(
    tmp_path: Path, caplog: pytest.LogCaptureFixture, monkeypatch: pytest.MonkeyPatch
) -> None:
    caplog.set_level("INFO")
    monkeypatch.setattr(logging.getLogger("yatzy_advisor"), "handlers", [InterruptOnNotice()])
    with pytest.raises(KeyboardInterrupt):
        ya.Solver(game="maxi", tables=tmp_path).values(0, 0)
    assert not list(tmp_path.glob("*.yzt"))


@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_stops_a_long_call_and_leaves_the_solver_working(solver: ya.Solver) -> None:
    rows: dict[str, Any] = {"filled": 0, "upper": 0, "dice": np.broadcast_to([1, 2, 3, 4, 5], (5_000_000, 5))}
    rolls_left = np.full(5_000_000, 2, np.int8)
    # Only a call that is not stopped comes to this row. The timer's thread can run only if the GIL is released.
    rolls_left[-1] = 3
    expected = work(solver)
    threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt) as stopped:
        solver.option_values(**rows, rolls_left=rolls_left)
    assert stopped.value.__context__ is None
    np.testing.assert_array_equal(work(solver), expected)
