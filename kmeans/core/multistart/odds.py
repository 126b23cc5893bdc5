"""What a count of lucky starts says about the next ones."""

import math
from statistics import NormalDist

from kmeans.core.checks import check_whole
from kmeans.i18n import _


def wilson_interval(hits: int, n: int, confidence: float = 0.95) -> tuple[float, float]:
    """The range of plausible success rates after `hits` successes in n tries."""
    hits = check_whole(hits, "hits", 0)
    n = check_whole(n, "n", max(1, hits))
    z = NormalDist().inv_cdf((1 + _check_confidence(confidence)) / 2)
    middle = (hits + z**2 / 2) / (n + z**2)
    reach = z * math.sqrt(hits * (n - hits) / n + z**2 / 4) / (n + z**2)
    return 0.0 if hits == 0 else middle - reach, 1.0 if hits == n else middle + reach


def starts_needed(share: float, confidence: float = 0.99) -> int:
    """How many starts give that chance of a success, if each succeeds with chance `share`."""
    _check_confidence(confidence)
    if not 0 < share <= 1:
        message = _("share must be above 0 and at most 1, not {value}.")
        raise ValueError(message.format(value=share))
    if share == 1:
        return 1
    # Rounded first, so that two starts at 90% count as exactly 99%.
    return max(1, math.ceil(round(math.log1p(-confidence) / math.log1p(-share), 9)))


def _check_confidence(confidence: float) -> float:
    if not 0 < confidence < 1:
        message = _("confidence must be between 0 and 1, not {value}.")
        raise ValueError(message.format(value=confidence))
    return confidence
