"""The scenes in lecture order, by the ids that links use."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kmeans.experiment.settings import TEXTBOOK, Settings, suggested
from kmeans.i18n import N_
from kmeans.lessons import answers


@dataclass(frozen=True)
class Scene:
    title: str
    question: str
    settings: Settings  # its step, spokes, truth and point are where the player opens
    answer: Callable[[Settings], str]
    page: str = ""  # whose picture it shows, and where its free play is
    until: int | None = None  # the last step in reach, if not the run's end


SCENES = {
    "colors": Scene(
        N_("Who chose these colors?"),
        N_("The copy on the right has only four colors. Who chose them?"),
        Settings(colors=4),
        answers.colors,
        "image-colors",
    ),
    "unsupervised": Scene(
        N_("Unsupervised learning"),
        N_("Here the groups are labeled. Hide the labels (G): can a program find them again?"),
        suggested("height-weight", init="greedy", step=-3, truth=True),
        answers.unsupervised,
    ),
    "assign": Scene(
        N_("Assign: R"),
        N_("Three centers μ, and no point has a cluster yet. Which center gets the circled point?"),
        replace(TEXTBOOK, point=1),
        answers.assign,
        until=1,
    ),
    "update": Scene(
        N_("Update: μ"),
        N_("Every point has a cluster now. Where will star 1 go?"),
        replace(TEXTBOOK, step=1),
        answers.update,
        until=2,
    ),
    "objective": Scene(
        N_("J, and why the loop ends"),
        N_("J adds up the squared spokes. This step hardly lowered it. Are we nearly done?"),
        replace(TEXTBOOK, step=3, spokes=True),
        answers.objective,
    ),
    "rectangle": Scene(
        N_("Stopped, but right?"),
        N_("Four points and two centers. When this run stops, will it have the best clusters?"),
        Settings(
            data="typed",
            table="x,y\n0,0\n0,1\n4,0\n4,1\n",
            standardize=False,
            k=2,
            start=((0.0, 0.0), (0.0, 1.0)),
            spokes=True,
        ),
        answers.rectangle,
    ),
    "empty": Scene(
        N_("k in, k out?"),
        N_("We ask for three clusters. Will we get three?"),
        replace(TEXTBOOK, start=((-1.0, 0.0), (1.0, 0.0), (3.0, 3.0))),
        answers.empty,
    ),
    "restarts": Scene(
        N_("The start matters"),
        N_("Nine clear blobs, and k = 9. How many starts on random points will find them?"),
        suggested("grid"),
        answers.restarts,
        "random-starts",
    ),
    "plusplus": Scene(
        N_("k-means++"),
        N_("k-means++ favors points far from the centers so far. Is that a guarantee?"),
        suggested("grid", init="plusplus", step=-9),
        answers.plusplus,
    ),
    "choose-k": Scene(
        N_("Choosing k"),
        N_("Should we take the k with the lowest J? And do tidy clusters prove that groups exist?"),
        TEXTBOOK,
        answers.choose_k,
        "choose-k",
    ),
    "isodata": Scene(
        N_("Letting k move"),
        N_("ISODATA splits wide clusters and merges close ones. From k = 2, where will it end?"),
        suggested("grid", k=2, tab="isodata", method="isodata"),
        answers.isodata,
        "choose-k",
    ),
    "shapes": Scene(
        N_("Where k-means fails"),
        N_("Anyone can see two cigars. Will k-means, given enough restarts?"),
        suggested("cigars"),
        answers.shapes,
    ),
    "units": Scene(
        N_("Units matter"),
        N_(
            "In meters and kilograms, short and tall people form a thin line. "
            "Will k-means find both?"
        ),
        suggested("meters"),
        answers.units,
    ),
    "outlier": Scene(
        N_("One outlier"),
        N_("Two blobs and one stray point. Can a single point do any harm?"),
        suggested("outlier", init="farthest"),
        answers.outlier,
    ),
    "uses": Scene(
        N_("What it is good for"),
        N_("A shop's customers, by time of day and amount spent. Is this a job for k-means?"),
        suggested("customers", init="greedy"),
        answers.uses,
    ),
}
