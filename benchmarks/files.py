"""From a file's bytes to the result, against pandas, Pillow and scikit-learn.

Run `python -m benchmarks.files`. It takes a few minutes, most of them scikit-learn's.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO

import numpy as np
import pandas as pd
from PIL import Image
from sklearn.cluster import KMeans
from sklearn.preprocessing import StandardScaler

import kmeans
from benchmarks.timing import interleaved_medians, milliseconds, print_table
from kmeans.core import standardize
from kmeans.core.arrays import Bytes
from kmeans.core.palette import reduce_colors
from kmeans.data.images import read_image
from kmeans.data.photos import SAMPLE_PHOTO
from kmeans.data.tables import MAX_BYTES, read_table
from kmeans.exports.indexed_png import indexed_png

COLUMNS, GROUPS, STARTS, ROUNDS = 10, 5, 10, 3


def table_file(rows: int) -> bytes:
    """Overlapping groups, cut to the whole lines that fit the size limit."""
    draw = np.random.default_rng(0)
    means = draw.normal(50, 10, (GROUPS, COLUMNS))
    X = draw.normal(means[draw.integers(GROUPS, size=rows)], 10)
    frame = pd.DataFrame(X).add_prefix("measure ")
    data = frame.to_csv(index=False, float_format="%.4f").encode()[:MAX_BYTES]
    return data[: data.rindex(b"\n") + 1]


def table_row(data: bytes) -> list[str]:
    J: dict[str, float] = {}

    def ours() -> None:
        table = read_table(data)
        Z = standardize(table.points(table.features)[0])[0]
        J["ours"] = kmeans.restarts(Z, GROUPS, n=STARTS).best.inertia

    def theirs() -> None:
        Z = StandardScaler().fit_transform(pd.read_csv(BytesIO(data)))
        J["theirs"] = KMeans(GROUPS, n_init=STARTS, random_state=0).fit(Z).inertia_

    contenders = {"reading": lambda: read_table(data), "ours": ours, "theirs": theirs}
    times = interleaved_medians(contenders, ROUNDS)
    rows = data.count(b"\n") - 1
    return [
        f"{rows:,} × {COLUMNS}, {len(data) / 2**20:.1f} MB",
        *map(milliseconds, times.values()),
        f"{times['theirs'] / times['ours']:.2f}×",
        f"{J['ours'] / J['theirs']:.4f}",
    ]


def phone_photo() -> bytes:
    """A 12-megapixel JPEG: the sample enlarged, with sensor noise in every channel."""
    pixels = np.asarray(Image.open(SAMPLE_PHOTO).resize((4000, 3000), Image.Resampling.BICUBIC))
    noise = 8 * np.random.default_rng(0).standard_normal(pixels.shape, np.float32)
    file = BytesIO()
    noisy = Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8))
    noisy.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def color_row(pixels: Bytes, k: int) -> list[str]:
    """Each round has its own seed. Ours is J with whole-number colors, theirs before rounding."""
    X = pixels.reshape(-1, 3).astype(np.float64)
    ours: list[float] = []
    theirs: list[float] = []
    contenders = {
        "ours": lambda: ours.append(reduce_colors(pixels, k, seed=100 * len(ours)).inertia),
        "theirs": lambda: theirs.append(KMeans(k, random_state=len(theirs)).fit(X).inertia_),
    }
    times = interleaved_medians(contenders, ROUNDS, at_least=0)
    colors = len(np.unique(X @ [65536, 256, 1]))
    return [
        f"{len(X):,} pixels, {colors:,} colors, k = {k}",
        *map(milliseconds, times.values()),
        f"{times['theirs'] / times['ours']:.1f}×",
        f"{np.median(ours) / np.median(theirs):.4f}",
    ]


def photo_to_png(data: bytes) -> bytes:
    reduction = reduce_colors(read_image(data), 16)
    return indexed_png(reduction.indices, reduction.palette)


def peak_megabytes(data: bytes) -> str:
    """Of a new process that does only `photo_to_png`, as Linux reports it."""
    if sys.platform != "linux":
        return "not measured"
    script = (
        "import sys; from benchmarks.files import photo_to_png; "
        "photo_to_png(sys.stdin.buffer.read()); print(open('/proc/self/status').read())"
    )
    status = subprocess.check_output([sys.executable, "-c", script], input=data).decode()
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", status)
    return f"{int(kilobytes) / 1024:.0f} MB"


def color_rows(photo: bytes) -> Iterator[list[str]]:
    for k in (2, 16, 64):
        yield color_row(read_image(SAMPLE_PHOTO), k)
    yield color_row(read_image(photo), 16)


def main() -> None:
    print(f"## CSV to clusters (standardized, k = {GROUPS}, best of {STARTS} starts)\n")
    print_table(
        ["Table", "Reading", "In all", "pandas + scikit-learn", "Speed ratio", "J ratio"],
        (table_row(table_file(rows)) for rows in (10_000, 100_000, 700_000)),
    )
    photo = phone_photo()
    print("\n## Pixels to palette and indices\n")
    print_table(["Photo", "Ours", "scikit-learn", "Speed ratio", "J ratio"], color_rows(photo))
    print("\n## JPEG to indexed PNG (k = 16)\n")
    duration = interleaved_medians({"ours": lambda: photo_to_png(photo)}, ROUNDS)["ours"]
    print_table(
        ["Photo", "Time", "Peak memory, imports included"],
        [["12 megapixels", milliseconds(duration), peak_megabytes(photo)]],
    )


if __name__ == "__main__":
    main()
