"""K-means in NumPy alone. Start reading at steps.py, then methods/lloyd.py and run.py."""

from kmeans.core.history import Event, Phase, Step
from kmeans.core.measures.agreement import (
    adjusted_rand,
    group_centers,
    group_inertia,
    match_clusters,
)
from kmeans.core.measures.geometry import count_distinct, principal_axes, standardize
from kmeans.core.measures.silhouette import Silhouettes, silhouette, silhouettes
from kmeans.core.measures.voronoi import regions
from kmeans.core.methods import METHODS
from kmeans.core.methods.isodata import Thresholds, isodata_defaults
from kmeans.core.multistart.odds import starts_needed, wilson_interval
from kmeans.core.multistart.outcomes import Outcome
from kmeans.core.multistart.restarts import Restarts, restarts, start_map
from kmeans.core.multistart.sweep import Sweep, sweep
from kmeans.core.progress import Progress
from kmeans.core.rules import Empty, Stop
from kmeans.core.run import Run, fit, isodata
from kmeans.core.starts.draw import explain_start
from kmeans.core.starts.inits import INITS, Start
from kmeans.core.steps import assign, distortion, squared_distances, update
