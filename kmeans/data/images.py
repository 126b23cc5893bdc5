"""Photos as phones and editors save them, as plain sRGB pixels."""

import struct
from contextlib import suppress
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from kmeans.data.files import File, read_bytes
from kmeans.i18n import _

MAX_MEGAPIXELS = 64
# Rounded as cameras do: their "64 megapixels" are 9248 × 6936, a little more.
MAX_PIXELS = MAX_MEGAPIXELS * 1_000_000 + 500_000
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF", "TIFF")
# What Pillow's decoders and libheif raise for a broken file.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
_SRGB = ImageCms.createProfile("sRGB")

register_heif_opener()


def read_image(source: File) -> NDArray[np.uint8]:
    """The (height, width, 3) sRGB pixels, upright and on white. Animations give one frame."""
    data = read_bytes(source)
    too_large = _("The image is larger than the limit of {limit} megapixels.")
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(_srgb_on_white(image))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ValueError(too_large.format(limit=MAX_MEGAPIXELS)) from error
    except UnidentifiedImageError as error:
        message = _("This is not a JPEG, PNG, WebP, HEIC, GIF or TIFF image, or it is damaged.")
        raise ValueError(message) from error
    except _DAMAGE as error:
        raise ValueError(_("The image is damaged or cut short.")) from error


def _srgb_on_white(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _gray_in_8_bits(image)
    if not image.has_transparency_data:
        return _srgb(image, profile)
    image = image.convert("LA" if image.mode in ("1", "L", "LA") else "RGBA")
    white = Image.new("RGB", image.size, "white")
    white.paste(_srgb(image, profile), mask=image.getchannel("A"))
    return white


def _gray_in_8_bits(image: Image.Image) -> Image.Image:
    """Scale deep grays, which Pillow would clip to white."""
    stored = np.asarray(image)
    levels = np.nan_to_num(stored.astype(np.float32), copy=False, posinf=0, neginf=0)
    # Only 16-bit files say what white is. For the others, take the first usual scale that fits.
    brightest = float(levels.max())
    scales = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535, brightest)
    levels *= 255 / next(scale for scale in scales if scale >= brightest)
    gray = levels.clip(0, 255, out=levels).round(out=levels).astype(np.uint8)
    if "transparency" in image.info:
        gray[stored == image.info["transparency"]] = 255
    return Image.fromarray(gray)


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    if image.mode != mode:
        image = image.convert(mode)
    if profile:
        # Viewers ignore a profile that is broken or made for another kind of pixel.
        with suppress(ImageCms.PyCMSError):
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), _SRGB, outputMode="RGB") or image
            )
    return image if image.mode == "RGB" else image.convert("RGB")
