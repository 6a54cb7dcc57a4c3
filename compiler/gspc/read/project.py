"""Reads a whole project into the model."""

import pickle
from collections.abc import Sequence
from pathlib import Path

from gspc import library
from gspc.diagnostics import Diagnostics, Located, Note, text
from gspc.documents import Node, files_under, read_text
from gspc.inputs import depend_on
from gspc.memo import place_key, remembered
from gspc.model.design import Direction
from gspc.model.game import Game
from gspc.model.gameplay import Campaign, Gameplay
from gspc.model.places import places_in
from gspc.model.vocabulary import vocabulary_of
from gspc.read.asset_usage import check_assets_used
from gspc.read.assets import check_direction_assets, read_assets
from gspc.read.characters import find_usage
from gspc.read.contrast import read_contrast
from gspc.read.directions import available_directions, read_directions
from gspc.read.fonts import read_game_fonts
from gspc.read.gameplay import RULES_FILE, check_campaigns_fit, read_gameplay
from gspc.read.layout import project_layout
from gspc.read.levels import read_campaigns
from gspc.read.minigames import read_minigames
from gspc.read.references import References
from gspc.read.rules import read_rules
from gspc.read.script_names import record_script_names
from gspc.read.settings import read_settings
from gspc.read.shell import ad_notices, read_shell
from gspc.read.source_files import check_file_names
from gspc.read.strings import check_translations, read_extra_characters, read_texts
from gspc.read.token_imports import read_token_imports
from gspc.read.usage import warn_of_unused_tokens
from gspc.spec import read_graph


def read_project(project: Path, diagnostics: Diagnostics, designs: Sequence[str] = ()) -> Game:
    """`designs` replaces the project's own choice of directions."""
    settings = read_settings(project, diagnostics)
    root = settings.document.path.parent
    gameplay = read_gameplay(settings["gameplay"].value, settings["gameplay"], root, diagnostics)
    check_campaigns_fit(settings, gameplay)

    # Each source is read even if another fails, so that one run shows the faults of them all.
    with diagnostics.recover():
        graph = read_graph(root, diagnostics)
    with diagnostics.recover():
        texts = read_texts(settings, gameplay, diagnostics)
        extra_characters = read_extra_characters(settings, diagnostics)
    with diagnostics.recover():
        rules = read_rules(root / RULES_FILE, gameplay, diagnostics)
    with diagnostics.recover():
        campaigns = _read_campaigns(settings, gameplay, diagnostics)
    with diagnostics.recover():
        directions = _read_designs(settings, root, gameplay, designs, diagnostics)
    with diagnostics.recover():
        check_file_names(root, diagnostics)
    fonts = read_game_fonts(settings, root, diagnostics)
    notes = _read_notes(root / "design", diagnostics)
    diagnostics.stop_on_errors()

    asset_owners = [gameplay.folder, *(direction.folder for direction in directions), root]
    assets = read_assets([library.ASSETS, *(folder / "assets" for folder in asset_owners)], diagnostics)
    check_direction_assets(directions, diagnostics)
    references = References(vocabulary_of(gameplay), texts.default, directions, assets, diagnostics)
    shell, pages, feedback = read_shell(settings, graph, campaigns, texts, references, diagnostics)
    for campaign in settings.elements("campaigns"):
        _read_campaign_title(campaign["title"], references, diagnostics)
    contrast = read_contrast(settings, references, diagnostics)
    minigames = read_minigames(settings, references, diagnostics)
    scripts = record_script_names(gameplay, references)
    scripts.notices |= ad_notices(settings, references)
    for direction in directions:
        for sprite in sorted(direction.art_sprites):
            references.sprite(sprite, direction.node)
    diagnostics.stop_on_errors()
    check_translations(texts, references.used_strings, settings, campaigns, diagnostics)
    diagnostics.stop_on_errors()

    usage = find_usage(settings, texts, pages.values(), feedback, campaigns, scripts, references, extra_characters)
    warn_of_unused_tokens(settings, references, usage, diagnostics)
    game = Game(
        id=settings["id"].value,
        title=texts.words(settings["title"], texts.languages[0]),
        language=texts.languages[0],
        root=root,
        settings=settings,
        entry=settings["entry"].value,
        specs=graph,
        pages=pages,
        feedback=feedback,
        shell=shell,
        strings=texts.default,
        texts=texts,
        gameplay=gameplay,
        rules=rules,
        campaigns=campaigns,
        designs=directions,
        assets=assets,
        fonts=fonts,
        notes=notes,
        contrast=contrast,
        minigames=minigames,
        usage=usage,
    )
    check_assets_used(game, diagnostics)
    diagnostics.stop_on_errors()
    return game


def _read_campaigns(settings: Node, gameplay: Gameplay, diagnostics: Diagnostics) -> tuple[Campaign, ...]:
    root = settings.document.path.parent

    def read(found: Diagnostics) -> tuple[Campaign, ...]:
        depend_on(project_layout, root)
        return read_campaigns(settings, root, gameplay, found)

    key = (place_key(root), pickle.dumps(settings), ascii((gameplay.id, gameplay.level_schema)))
    return remembered("campaigns", key, read, diagnostics)


def _read_campaign_title(key: Node, references: References, diagnostics: Diagnostics) -> None:
    title = references.strings.get(references.page_string(key.value, key))
    if title and "campaign.title" in places_in(title.value):
        message = text("a campaign's title cannot show {{campaign.title}}, which is itself")
        used = Note(text("it is a title here"), key.location)
        diagnostics.error("strings", message, title, text("write the campaign's name out"), [used])


def _read_designs(
    settings: Node, root: Path, gameplay: Gameplay, chosen: Sequence[str], diagnostics: Diagnostics
) -> tuple[Direction, ...]:
    wanted: list[tuple[str, Located | None]] = [(id, None) for id in chosen]
    wanted = wanted or [(node.value, node) for node in settings.elements("designs")]
    wanted = wanted or [(available_directions(None)[0], None)]
    defaults = [gameplay.tokens] if gameplay.tokens else []
    imports = read_token_imports(settings, diagnostics)
    return read_directions(wanted, diagnostics, project_design=root / "design", defaults=defaults, imports=imports)


def _read_notes(folder: Path, diagnostics: Diagnostics) -> dict[str, str]:
    notes = {}
    for path in files_under(folder, {".md"}):
        if not path.is_relative_to(folder / "directions"):
            with diagnostics.recover():
                notes[path.relative_to(folder).as_posix()] = read_text(path, diagnostics)
    return notes
