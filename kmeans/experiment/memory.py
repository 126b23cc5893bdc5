"""One bounded cache for all visitors. Results depend on the settings alone, so sharing is safe."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from threading import Lock
from typing import Concatenate, ParamSpec, TypeVar, cast

import numpy as np
import pandas as pd
from cachetools import TTLCache

from kmeans.core import Progress
from kmeans.experiment.settings import Settings

BUDGET_BYTES = 512 * 2**20
MAX_ENTRIES = 600
# However large, the few results that one page needs have to fit together.
MIN_ENTRIES = 6
LIFETIME_SECONDS = 30 * 60

# Where the current visitor's long computations report to.
progress: ContextVar[Progress | None] = ContextVar("progress", default=None)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Computation = Callable[Concatenate[Settings, Arguments], Result]


def _bytes_in(value: object) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes + 100
    if isinstance(value, pd.DataFrame):
        return int(value.memory_usage().sum())
    if isinstance(value, str | bytes):
        return len(value) + 50
    if isinstance(value, list | tuple):
        return sum(map(_bytes_in, value))
    members = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return 30 + sum(map(_bytes_in, members.values()))


def _charge(value: object) -> int:
    return min(max(_bytes_in(value), BUDGET_BYTES // MAX_ENTRIES), BUDGET_BYTES // MIN_ENTRIES)


_cache: TTLCache[Hashable, object] = TTLCache(BUDGET_BYTES, LIFETIME_SECONDS, getsizeof=_charge)
_lock = Lock()


def remembered(
    *fields: str,
) -> Callable[[Computation[Arguments, Result]], Computation[Arguments, Result]]:
    """Cache a function of the settings by the fields that it reads and its other arguments."""

    def decorate(compute: Computation[Arguments, Result]) -> Computation[Arguments, Result]:
        @wraps(compute)
        def recall(settings: Settings, /, *args: Arguments.args, **kw: Arguments.kwargs) -> Result:
            key = (compute, settings.key(fields), args, tuple(kw.items()))
            with _lock:
                result = _cache.get(key)
            if result is None:
                result = compute(settings, *args, **kw)
                with _lock:
                    _cache[key] = result
            return cast(Result, result)

        return recall

    return decorate
