"""Regenerates the pictures in docs/images. `python -m tests.screenshots`"""

import asyncio
import re
import tempfile
from contextlib import closing
from pathlib import Path

from ltr_tui.save.store import Store
from ltr_tui.ui.app import LtrApp
from tests.scenes import SCENES
from tests.support import NOW, playing, press

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PICTURES = [("verdict", "en"), ("reveal", "en"), ("curves-debrief", "en"), ("debrief", "fr")]


async def picture(name, language):
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        app = LtrApp(store, language, SCENES[name].start, lambda: NOW, seed=0)
        app.animation_level = "none"
        async with playing(app) as pilot:
            await press(pilot, *SCENES[name].keys)
            svg = app.export_screenshot(simplify=True)
    # Without its web fonts, the picture makes no request when viewed.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    return svg.replace("<svg ", '<svg xml:space="preserve" ', 1)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for name, language in PICTURES:
        svg = asyncio.run(picture(name, language))
        (IMAGES / f"{name}-{language}.svg").write_text(svg, encoding="utf-8")
