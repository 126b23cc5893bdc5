"""The bundled photo.

NASA's portrait of Eileen Collins (https://flic.kr/p/r9qvLn), as cropped for scikit-image's
`data.astronaut`, whose documentation says: "No known copyright restrictions, released into the
public domain." Saved here as JPEG.
"""

from pathlib import Path

from kmeans.i18n import N_

SAMPLE_PHOTO = Path(__file__).with_name("astronaut.jpg")
CREDIT = N_("Astronaut Eileen Collins. Photo by NASA, in the public domain.")
