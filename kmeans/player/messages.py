"""What Python sends to the browser. `make web` writes web/types.js from this file.

Arrays arrive flat, so that (k, 2) centers are the x and y of each in turn.
"""

from typing import Any, Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from kmeans.core.arrays import Bytes, Floats
from kmeans.view.looks import Look, Outline

Indices = NDArray[np.uint32]
Words = dict[str, str]


class Style(TypedDict):
    looks: list[Look]  # by cluster id; the last is for points without a cluster
    star: Outline


class Regions(TypedDict):
    ids: list[int]
    counts: list[int]
    xy: Floats  # the corners, one cell after another


class Frame(TypedDict):
    """One position of the timeline."""

    phase: str
    heading: str
    action: str  # the main button's label while this frame is the next one
    sentence: str
    ids: list[int]  # the cluster of each center
    centers: Floats
    table: Floats  # the centers in the columns of the μ table
    warning: NotRequired[str]
    sizes: NotRequired[list[int]]
    moved: NotRequired[Floats]
    switched: NotRequired[Indices]  # the points whose cluster changes here
    switchedTo: NotRequired[Bytes]
    rings: NotRequired[bool]
    regions: NotRequired[Regions]  # if absent, the last ones hold
    inertia: NotRequired[float]
    score: NotRequired[str]
    agreement: NotRequired[str]
    distances: NotRequired[Floats]  # squared, a row for each point of the probe
    dealt: NotRequired[Bytes]  # colors that are not R
    weights: NotRequired[Bytes]  # the markers' sizes
    marked: NotRequired[int]  # a point to circle
    ghosts: NotRequired[Floats]  # where the centers that just split, merged or went were


class Track(TypedDict):
    title: str
    first: int  # the step of frames[0]; negative while the start is built
    frames: list[Frame]


class Truth(TypedDict):
    ids: Bytes
    legend: list[tuple[int, str]]


class Scatter(TypedDict):
    x: Floats
    y: Floats
    numbers: Indices  # of the points, on screen
    layout: dict[str, Any]  # Plotly's
    note: str
    truth: NotRequired[Truth]


class View(TypedDict):
    step: int
    truth: bool
    spokes: bool
    point: int | None


class Opening(TypedDict, total=False):
    step: int
    truth: bool
    spokes: bool
    point: int


class Probe(TypedDict):
    """The points that have their distances: all, or the picked one."""

    first: int
    values: Floats  # in the columns of the μ table


class Film(TypedDict):
    id: str  # the same id is the same run, which keeps its place
    mode: Literal["run", "pair", "still"]
    opening: Opening
    usual: View  # what a link that says nothing of the view means
    span: tuple[int, int]  # the first and last step in reach
    steps: int
    tracks: list[Track]
    scatter: Scatter
    style: Style
    columns: list[str]  # of the μ table
    scales: list[float]  # how far the data spreads in each
    divisors: Floats | None  # what standardizing divides each by
    stripColumns: int
    outline: list[tuple[str, list[str]]]  # each line, and the phases that it stands for
    formulas: Words  # markup, by phase
    sources: Words  # Python, by phase
    text: Words
    probe: NotRequired[Probe]
    draggable: NotRequired[bool]
    offer: NotRequired[str]  # the label of a button to show at the last step
    dropped: NotRequired[float]  # the id of the last drag that Python has heard of


class Card(TypedDict):
    title: str
    caption: str
    ids: list[int]
    centers: Floats
    labels: Bytes
    rings: list[tuple[float, float, bool]]  # where, and whether the cluster there is doubled
    kind: list[str]  # the lines that head its column, if the cards are grouped


class Cards(TypedDict):
    x: Floats
    y: Floats
    box: list[float]  # left, right, bottom, top
    ratio: float  # on screen, a unit of y is this many units of x long
    style: Style
    action: str  # what a click does; empty if nothing
    cards: list[Card]


class Diagram(TypedDict):
    figure: dict[str, Any]  # Plotly's
    label: str
    clickable: bool


class Sheet(TypedDict):
    points: list[list[float]]
    sheet: tuple[int, int]  # its width and height in the data's units
    limit: int
    text: Words


class Link(TypedDict):
    link: str
    text: Words


class Slider(TypedDict):
    name: str
    label: str
    marks: list[tuple[str, str]]  # each value as a link has it, and its title
    value: str


class Arrival(TypedDict):
    id: str  # new with each link, Back, Forward or choice from the menu
    byMenu: bool  # the address then says nothing of the view


class Place(TypedDict):
    visit: str  # the server's name for this tab, which changes if the server forgets it
    page: str
    link: Words
    view: Words  # what the address said of it on arrival
    subject: str  # changes when the view no longer applies, as to a new run
    destination: tuple[str, Words] | None  # a page and link to open as a new entry
    saved: dict[str, Any]  # what the server needs back if it forgets this tab


class Bar(TypedDict):
    presenting: bool
    paged: bool  # whether the page has a next and a previous part
    language: str
    languages: Words
    keys: list[tuple[str, str]]
    text: Words
    place: NotRequired[Place]


Payload = Film | Cards | Diagram | Sheet | Link | Bar | list[Slider]
