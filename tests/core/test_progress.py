import numpy as np
import pytest

import kmeans
from kmeans.core import start_map
from tests.core.oracle import blobs

X = blobs(3000)
AXIS = np.linspace(-5, 5, 4)
WORK = {
    "fit": lambda progress: kmeans.fit(X, 7, progress=progress),
    "restarts": lambda progress: kmeans.restarts(X, 3, n=400, progress=progress),
    "sweep": lambda progress: kmeans.sweep(X, [2, 3, 4], n=2, progress=progress),
    "isodata": lambda progress: kmeans.isodata(X, 2, progress=progress),
    "start_map": lambda progress: start_map(X, X[:3], 0, AXIS, AXIS, progress=progress),
}


@pytest.mark.parametrize("work", WORK)
def test_progress_rises_to_one(work):
    fractions = []
    WORK[work](fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[0] >= 0
    assert fractions[-1] == 1
    assert len(set(fractions)) > 3


@pytest.mark.parametrize("work", WORK)
def test_raising_from_the_callback_cancels(work):
    def cancel(fraction):
        if fraction > 0:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        WORK[work](cancel)
