import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import ExifTags, Image, ImageCms

from kmeans.data.images import read_image
from kmeans.data.photos import SAMPLE_PHOTO
from kmeans.exports.indexed_png import indexed_png

RED, WHITE = [255, 0, 0], [255, 255, 255]


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def row_of(mode, *colors):
    image = Image.new(mode, (len(colors), 1))
    image.putdata(colors)
    return image


def turned(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "GIF", "TIFF"])
def test_formats(kind):
    data = saved(Image.new("RGB", (64, 48), (200, 100, 50)), kind)
    pixels = read_image(data)
    assert (pixels.shape, pixels.dtype) == ((48, 64, 3), np.uint8)
    assert_allclose(pixels[5, 5], [200, 100, 50], atol=4)
    with pytest.raises(ValueError, match="damaged"):
        read_image(data[: len(data) * 2 // 3])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
def test_a_turned_photo_is_upright(kind):
    image = Image.new("RGB", (64, 32), "white")
    image.paste("black", (0, 0, 32, 32))
    pixels = read_image(saved(image, kind, exif=turned(6)))
    assert pixels.shape == (64, 32, 3)
    assert pixels[:20].max() < 20 < 235 < pixels[-20:].min()


def test_the_download_is_upright_too():
    pixels = read_image(saved(Image.new("RGB", (4, 2)), "JPEG", exif=turned(6)))
    download = indexed_png(pixels[..., 0], np.zeros((1, 3), np.uint8))
    assert Image.open(BytesIO(download)).size == (2, 4)


def test_transparency_is_on_white():
    image = row_of("RGBA", (255, 0, 0, 255), (0, 0, 0, 0), (0, 0, 0, 51))
    assert read_image(saved(image, "PNG")).tolist() == [[RED, WHITE, [204] * 3]]
    gray = row_of("LA", (9, 255), (9, 0))
    assert read_image(saved(gray, "PNG")).tolist() == [[[9] * 3, WHITE]]


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_transparent_palette_entry_is_white(kind):
    image = row_of("P", 0, 1)
    image.putpalette([*RED, 0, 0, 0])
    assert read_image(saved(image, kind, transparency=1)).tolist() == [[RED, WHITE]]


@pytest.mark.parametrize(
    ("image", "kind", "grays"),
    [
        (row_of("1", 0, 1), "PNG", [0, 255]),
        (row_of("L", 7, 200), "PNG", [7, 200]),
        (row_of("I;16", 257, 128 * 257), "PNG", [1, 128]),
        (row_of("I;16B", 257, 128 * 257), "TIFF", [1, 128]),
        (row_of("F", 0.2, 1.0), "TIFF", [51, 255]),
    ],
)
def test_grays_of_every_depth(image, kind, grays):
    assert read_image(saved(image, kind)).tolist() == [[[gray] * 3 for gray in grays]]


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_cmyk(kind):
    pixels = read_image(saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), kind))
    assert_allclose(pixels[0, 0], RED, atol=2)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_color_profile_is_applied_and_a_broken_one_ignored(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    image = Image.new(mode, (1, 1), "red")
    assert_allclose(
        read_image(saved(image, "PNG", icc_profile=red_is_blue)), [[[0, 0, 255]]], atol=2
    )
    assert read_image(saved(image, "PNG", icc_profile=b"broken")).tolist() == [[RED]]


@pytest.mark.parametrize("side", [8_100, 10_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    data = saved(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(ValueError, match="64 megapixels"):
        read_image(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"x,y\n1,2", "not a JPEG"), (saved(row_of("L", 1), "BMP"), "not a JPEG")],
)
def test_other_files_are_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_image(data)


def test_the_sample_photo():
    assert read_image(SAMPLE_PHOTO).shape == (512, 512, 3)


@pytest.mark.parametrize(("colors", "depth"), [(2, 1), (4, 2), (16, 4), (17, 8)])
def test_an_indexed_png_is_exact_and_packed(colors, depth):
    draw = np.random.default_rng(colors)
    palette = draw.integers(256, size=(colors, 3), dtype=np.uint8)
    indices = draw.integers(colors, size=(9, 13), dtype=np.uint8)
    data = indexed_png(indices, palette)
    assert_array_equal(read_image(data), palette[indices])
    assert tuple(data[24:26]) == (depth, 3)  # The header's bit depth and color type.
