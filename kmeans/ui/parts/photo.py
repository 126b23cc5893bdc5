"""A photo in k colors."""

from dataclasses import replace
from io import BytesIO

import streamlit as st
from PIL import Image

from kmeans.core.palette import paint
from kmeans.data.images import MAX_MEGAPIXELS
from kmeans.data.photos import CREDIT
from kmeans.experiment.memory import remembered
from kmeans.experiment.photo import pixels_of, reduction_of, thinned
from kmeans.experiment.settings import Settings
from kmeans.experiment.uploads import Upload
from kmeans.exports.indexed_png import indexed_png
from kmeans.figures.colors import color_cloud_figure, css_colors
from kmeans.i18n import _
from kmeans.numbering import percent
from kmeans.ui import browser, downloads, inputs, say, state


def _iteration(settings: Settings) -> int:
    last = len(reduction_of(settings).history) - 1
    return last if settings.iteration is None else min(settings.iteration, last)


def controls(settings: Settings) -> None:
    inputs.slider("colors")
    timeline = st.container()
    uploader()
    if settings.photo:
        inputs.button("sample", _("Back to the sample"), lambda: state.change(photo=None))
    if last := len(reduction_of(settings).history) - 1:
        with timeline:
            inputs.slider("iteration", _iteration(settings), max_value=last)


def uploader() -> None:
    hint = _("JPEG, PNG, WebP, HEIC, GIF or TIFF, up to {limit} megapixels. It is not in the link.")
    inputs.uploader("photo", _("Your photo"), hint.format(limit=MAX_MEGAPIXELS), _take)


def _take(photo: Upload) -> None:
    try:
        pixels_of(replace(state.wanted(), photo=photo))
    except ValueError as error:
        state.note(str(error))
    else:
        state.change(photo=photo)


def finding(settings: Settings) -> None:
    reduction = reduction_of(settings)
    message = _(
        "With a palette of {k}, the picture takes {share} of the bits: "
        "{after:,} against {before:,}."
    )
    bits = {"after": reduction.bits_after, "before": reduction.bits_before}
    share = percent(reduction.bits_after / reduction.bits_before)
    say.finding(message.format(k=len(reduction.palette), share=share, **bits))


@remembered("photo")
def _original(settings: Settings) -> bytes:
    file = BytesIO()
    Image.fromarray(thinned(pixels_of(settings))).save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


@remembered("photo", "colors")
def _reduced(settings: Settings, iteration: int) -> bytes:
    reduction = reduction_of(settings)
    palette = reduction.history[iteration]
    if palette is reduction.palette:
        return indexed_png(thinned(reduction.indices), palette)
    return indexed_png(paint(thinned(pixels_of(settings)), palette), palette)


def before_and_after(settings: Settings) -> None:
    iteration = _iteration(settings)
    left, right = st.container(key="photos").columns(2)
    with left:
        st.image(_original(settings), width="stretch", output_format="JPEG", alt=_("The photo"))
        say.remark(settings.photo.name if settings.photo else _(CREDIT))
    with right:
        label = _("In k = {k} colors, at iteration {iteration}")
        label = label.format(k=settings.colors, iteration=iteration)
        st.image(_reduced(settings, iteration), width="stretch", output_format="PNG", alt=label)
        say.remark(label)


def palette(settings: Settings) -> None:
    reduction = reduction_of(settings)
    swatches = "".join(
        f'<div title="{color}"><span style="background:{color}"></span>{percent(share)}</div>'
        for color, share in zip(css_colors(reduction.palette), reduction.shares, strict=True)
    )
    st.html(f'<div class="lab-palette" data-testid="palette">{swatches}</div>')


def download(settings: Settings) -> None:
    def picture() -> bytes:
        reduction = reduction_of(settings)
        return indexed_png(reduction.indices, reduction.palette)

    say.remark(
        _("Sizes are uncompressed: 24 bits a pixel, against an index a pixel and the palette.")
    )
    downloads.button(
        _("Download at full size (PNG)"),
        f"colors-{settings.colors}.png",
        picture,
    )


def color_cloud(settings: Settings) -> None:
    say.heading(title := _("Each pixel is a point, and each palette color is a center"))
    centers = reduction_of(settings).history[_iteration(settings)]
    browser.chart("colors", color_cloud_figure(pixels_of(settings), centers), title)
