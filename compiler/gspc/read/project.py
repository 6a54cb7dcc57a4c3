"""Reads a whole project into the model."""

from collections.abc import Sequence
from pathlib import Path

from gspc import library
from gspc.diagnostics import Diagnostics, Located, Location, fail, text
from gspc.documents import Node, files_under, read_document, read_text
from gspc.documents.schema import builtin_schema, validate
from gspc.model.assets import FontSource
from gspc.model.design import Direction
from gspc.model.game import Game
from gspc.model.gameplay import Gameplay
from gspc.read.assets import read_assets, read_font
from gspc.read.contrast import read_contrast
from gspc.read.directions import available_directions, read_directions
from gspc.read.gameplay import read_gameplay
from gspc.read.levels import read_campaigns
from gspc.read.references import References
from gspc.read.rules import read_rules
from gspc.read.script_names import record_script_names
from gspc.read.strings import read_strings
from gspc.read.ui import read_ui
from gspc.read.usage import find_usage, warn_of_unused_strings, warn_of_unused_tokens
from gspc.read.vocabulary import read_vocabulary
from gspc.spec import read_graph

SETTINGS_FILE = "game.yaml"
RULES_FILE = "rules.pgs.json"
DEFAULT_LANGUAGE = "zh-CN"


def read_settings(project: Path, diagnostics: Diagnostics) -> Node:
    """game.yaml, past its schema. `project` is its folder, or the file itself."""
    path = project if project.name == SETTINGS_FILE else project / SETTINGS_FILE
    if not path.exists():
        help = text('name the folder of a game, or start one with "gspc init DIR --gameplay hex_trails"')
        fail("project", text("there is no {name} here", name=SETTINGS_FILE), Location(project), help)
    settings = read_document(path, diagnostics)
    version = settings.get("version")
    if version and type(version.value) is int and version.value > 1:
        message = text("this project has format version {version}, from a newer gspc", version=version.value)
        fail("version", message, version, text("upgrade gspc"))
    validate(settings, builtin_schema("game"), diagnostics)
    diagnostics.stop_on_errors()
    return settings


def read_project(project: Path, diagnostics: Diagnostics, designs: Sequence[str] = ()) -> Game:
    """`designs` replaces the project's own choice of directions."""
    settings = read_settings(project, diagnostics)
    root = settings.document.path.parent
    language = settings.value.get("language", DEFAULT_LANGUAGE)
    gameplay = read_gameplay(settings["gameplay"].value, settings["gameplay"], root, diagnostics)

    # Each source is read even if another fails, so that one run shows the faults of them all.
    with diagnostics.recover():
        graph = read_graph(root, diagnostics)
    with diagnostics.recover():
        strings = read_strings(root / "strings", language, settings.get("language") or settings, diagnostics)
    with diagnostics.recover():
        rules = read_rules(root / RULES_FILE, gameplay, diagnostics)
    with diagnostics.recover():
        campaigns = read_campaigns(settings, root, gameplay, diagnostics)
    with diagnostics.recover():
        directions = _read_designs(settings, root, gameplay, designs, diagnostics)
    fonts = _read_fonts(settings, root, diagnostics)
    notes = _read_notes(root / "design", diagnostics)
    diagnostics.stop_on_errors()

    asset_owners = [gameplay.folder, *(direction.folder for direction in directions), root]
    assets = read_assets([library.ASSETS, *(folder / "assets" for folder in asset_owners)], diagnostics)
    references = References(read_vocabulary(gameplay), strings, directions, assets, diagnostics)
    pages, feedback = read_ui(settings, graph, references, diagnostics)
    for campaign in settings.elements("campaigns"):
        references.page_string(campaign["title"].value, campaign["title"])
    contrast = read_contrast(settings, references, diagnostics)
    scripts = record_script_names(gameplay, references)
    for direction in directions:
        for sprite in sorted(direction.art_sprites):
            references.sprite(sprite, direction.node)
    diagnostics.stop_on_errors()

    usage = find_usage(settings, pages.values(), feedback, campaigns, scripts, references)
    warn_of_unused_strings(strings, usage, diagnostics)
    warn_of_unused_tokens(root, references, usage, diagnostics)
    return Game(
        id=settings["id"].value,
        title=settings["title"].value,
        language=language,
        root=root,
        settings=settings,
        entry=settings["entry"].value,
        specs=graph,
        pages=pages,
        feedback=feedback,
        strings=strings,
        gameplay=gameplay,
        rules=rules,
        campaigns=campaigns,
        designs=directions,
        assets=assets,
        fonts=fonts,
        notes=notes,
        contrast=contrast,
        usage=usage,
    )


def _read_designs(
    settings: Node, root: Path, gameplay: Gameplay, chosen: Sequence[str], diagnostics: Diagnostics
) -> tuple[Direction, ...]:
    wanted: list[tuple[str, Located | None]] = [(id, None) for id in chosen]
    wanted = wanted or [(node.value, node) for node in settings.elements("designs")]
    wanted = wanted or [(available_directions(None)[0], None)]
    defaults = [gameplay.tokens] if gameplay.tokens else []
    return read_directions(wanted, diagnostics, project_design=root / "design", defaults=defaults)


def _read_fonts(settings: Node, root: Path, diagnostics: Diagnostics) -> tuple[FontSource, ...]:
    fonts = []
    for node in settings.elements("fonts"):
        path = root / node.value.replace("\\", "/")
        with diagnostics.recover():
            if not path.is_file():
                help = text("write its path from the folder of {name}", name=SETTINGS_FILE)
                fail("reference", text('there is no font file "{path}"', path=node.value), node, help)
            fonts.append(read_font(path))
    return tuple(fonts)


def _read_notes(folder: Path, diagnostics: Diagnostics) -> dict[str, str]:
    notes = {}
    for path in files_under(folder, {".md"}):
        if not path.is_relative_to(folder / "directions"):
            with diagnostics.recover():
                notes[path.relative_to(folder).as_posix()] = read_text(path, diagnostics)
    return notes
