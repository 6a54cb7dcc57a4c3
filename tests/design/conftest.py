import json
import shutil

import pytest

from gspc import init_project
from support.cli import REPOSITORY, gspc, write_files

AWKWARD = '</script><img src=x onerror="window.ran=1"> & {{ 1 }} \'"'

_NOTE = """
    # House rules

    <script>window.ran = 1</script>

    ![mood board](https://example.com/mood.png) [run](javascript:window.ran=1) [site](https://example.com/)

    | Do | Do not |
    |---|---|
    | **round** | sharp |
"""


@pytest.fixture(scope="session")
def awkward():
    """Text that would be markup, script or template if anything failed to escape it."""
    return AWKWARD


@pytest.fixture(scope="session")
def library(shared):
    """The pages of the built-in library, as written from outside any project."""
    return shared("library", lambda folder: gspc("design", "--out", "pages", cwd=folder)) / "pages"


@pytest.fixture(scope="session")
def tap_blast(shared):
    game = REPOSITORY / "games" / "tap-blast"
    return shared("tap-blast-pages", lambda out: gspc("design", game, "--design", "toy,calm", "--out", out))


@pytest.fixture
def project(tmp_path):
    return init_project(tmp_path / "game", "blank")


@pytest.fixture(scope="session")
def own(shared):
    return shared("own-pages", write_own_pages) / "game" / "pages"


def write_own_pages(folder):
    """Pages of an English game with its own gameplay, tokens, notes and direction, and awkward text in all of them."""
    root = init_project(folder / "game", "blank")
    (root / "strings" / "zh-CN.yaml").replace(root / "strings" / "en.yaml")
    lines = (root / "game.yaml").read_text("utf-8").splitlines()
    kept = [line for line in lines if not line.startswith(("title:", "designs:", "language:"))]
    direction = root / "design" / "directions" / "mine"
    shutil.copytree(REPOSITORY / "design" / "directions" / "calm", direction)
    brand = {"$type": "color", "$value": "#123456", "$description": AWKWARD}
    tokens = {"color": {"a</style><b>": brand}, "motion": {"press": {"$value": {"value": 333, "unit": "ms"}}}}
    unit = {"id": "idea.<b>", "title": AWKWARD, "context": AWKWARD, "resolution": "L1", "with": ["page.play"]}
    files = {
        "game.yaml": "\n".join([*kept, f"title: {json.dumps(AWKWARD)}", "language: en", "designs: [mine]", ""]),
        "design/tokens.json": json.dumps(tokens),
        "design/rules.md": _NOTE,
        "design/directions/mine/design.md": f"# Mine\n\n{AWKWARD}\n\n# zh-CN\n\n我的画风\n",
        "specs/idea.gsp": json.dumps(unit),
    }
    write_files(root, files)
    gspc("design", "--out", "pages", cwd=root)


@pytest.fixture
def visit(open_page):
    """Opens a design page, and waits until its script has started."""

    def open_ready(path, **options):
        page = open_page(path, **{"width": 1280, "height": 900, "device_scale_factor": 1, **options})
        page.wait_for_selector("body[data-ready]")
        return page

    return open_ready
