"""Takes the README's animation and the manual's screenshots from the running app."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Page

from scripts.harness import PLAYER, ROOT, browsing, serving, settle

FOLDER = ROOT / "docs" / "pictures"
SCREENS = {
    "step-through": "/?step=7&point=1",
    "random-starts": "/random-starts",
    "choose-k": "/choose-k?data=blobs",
    "your-data": "/your-data?data=wine",
    "image-colors": "/image-colors?colors=8",
}
GLIDE_FRAMES, GLIDE_FRAME_MS, STEP_MS, END_MS = 8, 50, 900, 3000

# A screenshot is slower than a glide, so the glide is held still at each moment.
_HOLD = """(player, share) => {
    const glides = player.getAnimations({subtree: true});
    for (const glide of glides) {
        glide.pause();
        glide.currentTime = share * glide.effect.getTiming().duration;
    }
    return glides.length > 0;
}"""


def _screenshot(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def _animation(page: Page) -> None:
    player = page.locator(PLAYER)
    frames, durations = [_screenshot(page)], [STEP_MS]
    for step in range(1, int(player.get_attribute("data-steps") or 0)):
        page.keyboard.press("ArrowRight")
        page.wait_for_selector(f'{PLAYER}[data-step="{step}"]')
        for moment in range(1, GLIDE_FRAMES + 1):
            glides = player.evaluate(_HOLD, moment / GLIDE_FRAMES)
            frames.append(_screenshot(page))
            durations.append(GLIDE_FRAME_MS)
            if not glides:
                break
        durations[-1] = STEP_MS
    durations[-1] = END_MS
    # With one palette, what does not move is stored once.
    palette = frames[-1].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "step-through.gif", append_images=rest, duration=durations, loop=0)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with browsing() as browser, serving() as server:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-US")
        for name, link in SCREENS.items():
            page.goto(server.url + link, wait_until="networkidle")
            settle(page)
            _screenshot(page).save(FOLDER / f"{name}.png", optimize=True)
        page.goto(server.url, wait_until="networkidle")
        settle(page)
        _animation(page)


if __name__ == "__main__":
    main()
