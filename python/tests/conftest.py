import os
from collections.abc import Iterator

import pytest
import yatzy_advisor as ya


@pytest.fixture(scope="session", autouse=True)
def tables(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Keeps the tests, and the programs that they start, away from the user's own tables."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YATZY_TABLES", os.fspath(tmp_path_factory.mktemp("tables")))
        # On a busy machine, NumPy's threads spend far longer waiting for each other than multiplying.
        patch.setenv("OPENBLAS_NUM_THREADS", "1")
        yield


@pytest.fixture(scope="session")
def solver() -> ya.Solver:
    return ya.Solver()
