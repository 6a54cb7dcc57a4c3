"""The project's layout, and whose each file is."""

GENERATED = "assets/gspc"
"""All that gspc keeps up to date under assets/. Nothing in it refers to anything outside it."""
SCRIPTS = f"{GENERATED}/scripts"
MAIN_SCRIPT = f"{SCRIPTS}/Main.ts"
API_SCRIPT = f"{GENERATED}/api.ts"
GAME_PREFAB = f"{GENERATED}/Game.prefab"
BUNDLE = f"{GENERATED}/bundle"
BUNDLED_GAME_PREFAB = f"{BUNDLE}/Game.prefab"
"""A page in a scene with no game loads this. It is a copy, so that no scene depends on a bundle."""

MAIN_SCENE = "assets/Main.scene"
TEAM_SCRIPTS = "assets/scripts"
STARTER_SCRIPT = f"{TEAM_SCRIPTS}/GameStarter.ts"
SETTINGS = "settings/v2/packages"
BUILD_CONFIGS = "build-configs"
BUILD_TEMPLATES = "build-templates"

_MADE_ONCE = frozenset({MAIN_SCENE, TEAM_SCRIPTS, STARTER_SCRIPT, "tsconfig.json", "README.md", ".gitignore"})


def is_made_once(path: str) -> bool:
    return path.removesuffix(".meta") in _MADE_ONCE


def is_merged(path: str) -> bool:
    """Creator saves these again, and a team keeps settings of its own in them."""
    return path.endswith(".meta") or path == "package.json" or path.startswith((f"{SETTINGS}/", f"{BUILD_CONFIGS}/"))


def build_config_path(platform: str) -> str:
    return f"{BUILD_CONFIGS}/{platform}.json"
