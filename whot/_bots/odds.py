"""From the network's chance, learnt against middling rivals, to the chance against these ones."""

from collections.abc import Sequence
from math import exp, log

from .._setup.level import Level

# For two seats and for more: what the log-odds are multiplied by, and then what a rival of each
# level adds to them. `python -m training.calibration --fit` gives these for new weights.
_FITS = (
    (1.0, (0.48, -0.08, -0.51, -0.94, -1.08)),
    (1.11, (0.13, -0.26, -0.47, -0.64, -0.59)),
)
_EDGE = 1e-6


def log_odds(chance: float) -> float:
    return log(max(chance, _EDGE) / max(1 - chance, _EDGE))


def against(rivals: Sequence[Level], chance: float) -> float:
    if chance in (0, 1):
        return chance
    slope, shifts = _FITS[len(rivals) > 1]
    shift = sum(shifts[list(Level).index(it)] for it in rivals) / len(rivals)
    return 1 / (1 + exp(-slope * log_odds(chance) - shift))
