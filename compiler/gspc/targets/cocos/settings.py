"""The files around assets/: the project's identity, its settings, and a configuration for each build."""

from typing import Any

from gspc.model.game import Game
from gspc.targets.cocos.plan import MAIN_SCENE, Plan

CREATOR_VERSION = "3.8.8"
PLATFORMS = ("wechatgame", "web-mobile")

_PIPELINE = "legacy-pipeline"
_MODULES_USED = ("2d", "affine-transform", "audio", "base", "gfx-webgl", "graphics", _PIPELINE, "mask", "ui")
# The editor takes a feature that is not listed for one at its default, which for most is on.
_MODULES_CROPPED = """
    3d animation custom-pipeline custom-pipeline-post-process debug-renderer dragon-bones geometry-renderer gfx-webgl2
    gfx-webgpu intersection-2d light-probe marionette meshopt occlusion-query particle particle-2d physics-2d-box2d
    physics-2d-box2d-jsb physics-2d-box2d-wasm physics-2d-builtin physics-ammo physics-builtin physics-cannon
    physics-physx primitive procedural-animation profiler rich-text skeletal-animation sorting-2d spine-3.8 spine-4.2
    terrain tiled-map tween ui-skew vendor-google video websocket websocket-server webview xr
"""
_CROPPED_GROUPS = {"physics": "physics-ammo", "physics-2d": "physics-2d-box2d", "spine": "spine-3.8"}
_LOADING_FLAGS = {
    "physics-ammo": "LOAD_BULLET_MANUALLY",
    "physics-physx": "LOAD_PHYSX_MANUALLY",
    "physics-2d-box2d-wasm": "LOAD_BOX2D_MANUALLY",
    "spine-3.8": "LOAD_SPINE_MANUALLY",
    "spine-4.2": "LOAD_SPINE_MANUALLY",
}
_GUEST_APPID = "touristappid"


def settings_files(game: Game, plan: Plan) -> dict[str, Any]:
    """JSON values by path."""
    width, height = plan.design_size
    resolution = {"width": width, "height": height, "fitWidth": not plan.landscape, "fitHeight": plan.landscape}
    packages = {
        "builder": {"__version__": "1.3.9"},
        "device": {"__version__": "1.0.1"},
        "engine": {"__version__": "1.0.12", "modules": _engine_modules()},
        "program": {"__version__": "1.0.4"},
        "project": {"__version__": "1.0.6", "general": {"designResolution": resolution}},
    }
    return {
        "package.json": {"name": game.id, "uuid": plan.ids.uuid("project"), "creator": {"version": CREATOR_VERSION}},
        "tsconfig.json": {
            "extends": "./temp/tsconfig.cocos.json",
            "compilerOptions": {"strict": True, "lib": ["ES2017", "DOM"], "skipLibCheck": True},
        },
        **{f"settings/v2/packages/{name}.json": value for name, value in packages.items()},
        **{f"build-configs/{platform}.json": _build_config(game, plan, platform) for platform in PLATFORMS},
    }


def _engine_modules() -> dict[str, Any]:
    features = sorted((*_MODULES_USED, *_MODULES_CROPPED.split()))
    cache: dict[str, dict[str, Any]] = {name: {"_value": name in _MODULES_USED} for name in features}
    for name, flag in _LOADING_FLAGS.items():
        cache[name]["_flags"] = {flag: False}
    cache |= {name: {"_value": False, "_option": option} for name, option in _CROPPED_GROUPS.items()}
    cache["render-pipeline"] = {"_value": True, "_option": _PIPELINE}
    config = {
        "name": "gspc",
        "cache": cache,
        "flags": {},
        "includeModules": list(_MODULES_USED),
        "noDeprecatedFeatures": {"value": False, "version": ""},
    }
    return {
        "graphics": {"pipeline": _PIPELINE},
        "configs": {"defaultConfig": config},
        "globalConfigKey": "defaultConfig",
    }


def _build_config(game: Game, plan: Plan, platform: str) -> dict[str, Any]:
    options: dict[str, Any] = {"orientation": "landscape" if plan.landscape else "portrait"}
    if platform == "wechatgame":
        options |= {
            "appid": game.settings.value.get("wechat", {}).get("appid", _GUEST_APPID),
            "separateEngine": False,
            "highPerformanceMode": False,
            "buildOpenDataContextTemplate": False,
            "wasmSubpackage": False,
        }
    scene = plan.ids.uuid(MAIN_SCENE)
    return {
        "platform": platform,
        "taskName": platform,
        "outputName": platform,
        "name": game.id,
        "buildPath": "project://build",
        "debug": False,
        "md5Cache": False,
        "startScene": scene,
        "scenes": [{"url": f"db://{MAIN_SCENE}", "uuid": scene}],
        "mainBundleCompressionType": "merge_dep",
        "packages": {platform: options},
    }
