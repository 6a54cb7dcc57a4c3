"""Puts the project together."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from gspc.bake.atlas.frame_tables import plist
from gspc.bake.atlas.pages import AtlasPage
from gspc.bake.baked import Baked
from gspc.documents.paths import parents
from gspc.graph import step
from gspc.model.game import Game
from gspc.targets.cocos import metas, paths
from gspc.targets.cocos.bundles import Bundle
from gspc.targets.cocos.game_prefab import build_game_prefab
from gspc.targets.cocos.ids import Ids
from gspc.targets.cocos.plan import Plan, font_path, make_plan, sheet_path
from gspc.targets.cocos.prefab import PagePrefab, prefab
from gspc.targets.cocos.preview import preview_pages
from gspc.targets.cocos.scene import build_scene
from gspc.targets.cocos.scripts import data_modules, script_files, share_picture
from gspc.targets.cocos.settings import CREATOR_VERSION, PLATFORMS, modules_used, settings_files
from gspc.targets.templating import json_file, render


def build_cocos(game: Game, baked: Baked, ids: Ids | None = None, name: str | None = None) -> dict[str, bytes]:
    """The project's files, by POSIX path below its folder. Uuids follow from the game's first id, or from `ids`."""
    ids = ids or Ids(game.ids[0])
    plan = make_plan(game, baked, ids)
    previews = preview_pages(game, baked, plan.design_size)
    prefabs = {page: prefab(game, baked, ids, page, previews[page]) for page in plan.pages}
    restyled = {
        **{plan.pages[page].prefab: each.file for page, each in prefabs.items()},
        paths.MAIN_SCENE: json_file(build_scene(plan, json.loads(previews[game.entry])["background"])),
        **{path: source.encode() for path, source in data_modules(baked, plan).items()},
        **{font_path(weight): font.ttf for weight, font in baked.fonts.items()},
    }
    parts = {page: replace(each, file=b"") for page, each in prefabs.items()}
    modules = modules_used(each.file for each in prefabs.values())
    rest = _rest(game, baked, ids, name or game.id, parts, modules, list(restyled))
    return dict(sorted((rest | restyled | _licences(baked)).items()))


@step
def _rest(
    game: Game,
    baked: Baked,
    ids: Ids,
    name: str,
    prefabs: Mapping[str, PagePrefab],
    modules: Collection[str],
    restyled: Collection[str],
) -> dict[str, bytes]:
    """All that a changed colour or string leaves alone, which includes the metas of the `restyled` assets."""
    plan = make_plan(game, baked, ids)
    wholes = {
        path: json_file(build_game_prefab(plan, game.entry, path))
        for path in (paths.GAME_PREFAB, paths.BUNDLED_GAME_PREFAB)
    }
    modules = sorted({*modules, *modules_used(wholes.values())})
    assets = {
        **wholes,
        **{path: source.encode() for path, source in script_files(game, plan, prefabs).items()},
        **{bundle.pack_path(pack): plan.packs[pack] for bundle in plan.bundles for pack in bundle.packs},
        **{sound.path: baked.sounds[id].content for id, sound in plan.sounds.items()},
    }
    files = {
        **assets,
        **{f"{path}.meta": json_file(metas.file_meta(path, ids.uuid(path))) for path in (*assets, *restyled)},
        **_atlas_files(plan),
        **_number_font_files(plan),
        **{path: json_file(value) for path, value in settings_files(game, plan, modules, name).items()},
        **_share_picture(game),
        ".gitignore": render("cocos/gitignore.j2").encode(),
        "README.md": render("cocos/README.md.j2", version=CREATOR_VERSION).encode(),
    }
    return files | folder_metas(files, ids, plan.bundles)


def _atlas_files(plan: Plan) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for sheet in plan.sheets:
        image, table = sheet_path(sheet, ".png"), sheet_path(sheet, ".plist")
        image_uuid = plan.ids.uuid(image)
        files |= {
            image: sheet.png,
            f"{image}.meta": json_file(metas.image_meta(sheet, image_uuid)),
            table: plist(sheet),
            f"{table}.meta": json_file(metas.atlas_meta(sheet, plan.ids.uuid(table), image_uuid)),
        }
    return files


def _number_font_files(plan: Plan) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for path, font in plan.numbers.fonts.items():
        image = PurePosixPath(path).with_suffix(".png")
        uuid, image_uuid = plan.ids.uuid(path), plan.ids.uuid(str(image))
        page = AtlasPage(name=image.stem, width=font.page_size[0], height=font.page_size[1], png=font.png, frames=())
        files |= {
            str(image): font.png,
            f"{image}.meta": json_file(metas.image_meta(page, image_uuid)),
            path: font.fnt(image.name),
            f"{path}.meta": json_file(metas.bitmap_font_meta(font.cocos_config(image.name), uuid, image_uuid)),
        }
    return files


def _licences(baked: Baked) -> dict[str, bytes]:
    """Creator copies a platform's build template into its build, so the licences reach players with the fonts."""
    return {
        f"{paths.BUILD_TEMPLATES}/{platform}/licences/{name}": content
        for platform in PLATFORMS
        for font in baked.fonts.values()
        for name, content in font.licences.items()
    }


def _share_picture(game: Game) -> dict[str, bytes]:
    """WeChat wants a path in the package, which an imported asset does not have."""
    card = game.minigames["wechat"].share
    return {f"{paths.BUILD_TEMPLATES}/wechatgame/{share_picture(card)}": card.image} if card and card.image else {}


def folder_metas(files: Iterable[str], ids: Ids, bundles: Iterable[Bundle] = ()) -> dict[str, bytes]:
    folders = {parent for path in files for parent in parents(path)}
    by_folder = {bundle.folder: bundle for bundle in bundles}
    return {
        f"{folder}.meta": json_file(metas.folder_meta(ids.folder(folder), by_folder.get(folder)))
        for folder in folders
        if folder.startswith("assets/")
    }
