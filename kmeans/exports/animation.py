"""A run as an animated GIF for slides. Its caption is numbers only, so it suits any language."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from kmeans.core.arrays import Floats
from kmeans.experiment.films import film_of
from kmeans.experiment.settings import Settings
from kmeans.experiment.space import plane_of
from kmeans.player.film import played
from kmeans.player.messages import Regions
from kmeans.view.looks import LOOKS, STAR, UNASSIGNED, Outline
from kmeans.view.space import sample_rows

SIZE, CAPTION = np.array([800, 560]), 44
GIF_POINTS, MAX_STEPS = 3_000, 40
GLIDE_FRAMES, GLIDE_MS, STEP_MS, END_MS = 6, 60, 700, 2500
STAR_RADIUS = 17


class _Painter:
    def __init__(self, settings: Settings, box: list[float]) -> None:
        plane = plane_of(settings)
        low, high = np.reshape(box, (2, 2)).T
        on_screen = np.array([1, plane.ratio])
        self.middle = (low + high) / 2
        self.unit = on_screen * (SIZE / ((high - low) * on_screen)).min() * (1, -1)
        self.drawn = sample_rows(len(plane.rows), GIF_POINTS)
        self.points = self.to_pixels(plane.points[self.drawn])
        self.radius = float(np.clip(32 / len(self.drawn) ** 0.35, 2, 6))
        self.large, self.small = ImageFont.load_default(26), ImageFont.load_default(18)

    def to_pixels(self, xy: Floats) -> Floats:
        pixels: Floats = (xy - self.middle) * self.unit + SIZE / 2 + (0, CAPTION)
        return pixels

    def backdrop(self, ids: list[int], regions: Regions | None, caption: str) -> Image.Image:
        picture = Image.new("RGB", (SIZE[0], SIZE[1] + CAPTION), "white")
        pen = ImageDraw.Draw(picture, "RGBA")
        if regions:
            cells = np.split(self.to_pixels(regions["xy"]), np.cumsum(regions["counts"])[:-1])
            for cluster, cell in zip(regions["ids"], cells, strict=True):
                if len(cell) > 2:
                    tint = (*ImageColor.getrgb(LOOKS[cluster].color), 32)
                    pen.polygon(cell.ravel().tolist(), tint, "silver")
        for spot, cluster in zip(self.points, ids, strict=True):
            pen.polygon(_shape(LOOKS[cluster].outline, spot, self.radius), LOOKS[cluster].color)
        pen.rectangle((0, 0, int(SIZE[0]), CAPTION), "white")
        pen.text((14, CAPTION / 2), caption, "black", self.large, anchor="lm")
        return picture

    def with_stars(self, backdrop: Image.Image, ids: list[int], centers: Floats) -> Image.Image:
        picture = backdrop.copy()
        pen = ImageDraw.Draw(picture)
        for cluster, spot in zip(ids, self.to_pixels(centers), strict=True):
            look = LOOKS[cluster]
            outline = _shape([*STAR, *STAR[:2]], spot, STAR_RADIUS)
            pen.line(outline, "black", 5, "curve")
            pen.line(outline, look.color, 3, "curve")
            beside = (spot[0] + STAR_RADIUS * 0.7, spot[1] - STAR_RADIUS * 0.7)
            halo: dict[str, Any] = {"stroke_width": 2, "stroke_fill": "white"}
            pen.text(beside, look.name, "black", self.small, anchor="ls", **halo)
        return picture.quantize(128, Image.Quantize.FASTOCTREE)


def _shape(outline: Outline, spot: Floats, radius: float) -> list[float]:
    corners: list[float] = (spot + radius * np.array(outline)).ravel().tolist()
    return corners


def _pictures(settings: Settings) -> Iterator[tuple[Image.Image, int]]:
    """Each picture and how long it stays. A long run skips steps, but keeps its first and last."""
    film = film_of(settings, distances=0)
    frames, layout = played(film["tracks"][0]), film["scatter"]["layout"]
    painter = _Painter(settings, layout["xaxis"]["range"] + layout["yaxis"]["range"])
    last = len(frames) - 1
    kept = {*range(MAX_STEPS // 2), *np.linspace(0, last, MAX_STEPS // 2).round().astype(int)}
    labels = np.full(len(film["scatter"]["x"]), UNASSIGNED)
    regions: Regions | None = None
    before = frames[0]
    for step, frame in enumerate(frames):
        if "switched" in frame:
            labels[frame["switched"]] = frame["switchedTo"]
        regions = frame.get("regions", regions)
        if step not in kept:
            continue
        caption = f"{step} / {last}     {frame.get('score', '')}"
        backdrop = painter.backdrop(labels[painter.drawn].tolist(), regions, caption)
        if frame["phase"] == "update" and before["ids"] == frame["ids"]:
            for between in np.linspace(before["centers"], frame["centers"], GLIDE_FRAMES)[:-1]:
                yield painter.with_stars(backdrop, frame["ids"], between), GLIDE_MS
        picture = painter.with_stars(backdrop, frame["ids"], frame["centers"])
        yield picture, END_MS if step == last else STEP_MS
        before = frame


def animation(settings: Settings) -> bytes:
    (first, *rest), durations = zip(*_pictures(settings), strict=True)
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=list(durations), loop=0)
    return file.getvalue()
