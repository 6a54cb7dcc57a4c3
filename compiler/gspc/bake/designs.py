"""A direction as the runtime reads it, and as other tools import it."""

from collections.abc import Collection, Mapping
from typing import Any

from gspc.model.design import MARK_SOURCES, PALETTE_SIZES, PIGMENT_COUNT, Direction, Theme
from gspc.model.wcag import contrast_ratio
from gspc.tokens import Token, runtime_value
from gspc.tokens.dialects.reference import SCHEMA_VERSION

_MATERIALS = ("board", "boardGrid", "track", "trackHalo")
_NOT_SHARED = ("color.accent", "color.documentBackground", "color.ink", "color.focusOnSurface", *MARK_SOURCES)


def design_data(direction: Direction, used_tokens: Collection[str]) -> dict[str, Any]:
    """`DesignData` of templates/runtime/art/data.ts, with only `used_tokens` and those that the art names."""
    names = sorted(direction.art_tokens.union(used_tokens))
    common = _values(direction.tokens, names)
    return {
        "id": direction.id,
        "name": direction.name,
        "progression": direction.progression,
        "tokens": common,
        "themes": [
            {
                "id": theme.id,
                "name": theme.name,
                "tokens": {
                    name: value for name, value in _values(theme.tokens, names).items() if value != common.get(name)
                },
                "palette": list(theme.palette),
            }
            for theme in direction.themes
        ],
        "art": direction.art,
    }


def exported_tokens(direction: Direction) -> dict[str, Any]:
    """The reference game's `tokens.json`, which gspc also imports as a direction."""
    tokens = direction.tokens
    pigments = _exported_pigments(tokens)
    return {
        "schemaVersion": SCHEMA_VERSION,
        "generated": True,
        "generatedBy": "gspc design",
        "pathBase": "direction-folder",
        "designId": direction.id,
        "artStyle": direction.node.value.get("style", direction.id),
        "sources": {"direction": "direction.yaml", "tokens": "tokens.json", "themes": "themes"},
        "accent": tokens["color.accent"].value,
        "documentBackground": tokens["color.documentBackground"].value,
        "sharedSemanticColors": {
            name.removeprefix("color."): token.value
            for name, token in direction.shared.items()
            if name.startswith("color.") and name.count(".") == 1 and name not in _NOT_SHARED
        },
        "assets": {"tileAtlas": None, "uiIconAtlas": None},
        "pigments": pigments,
        "themes": [_exported_theme(theme, pigments) for theme in direction.themes],
    }


def _values(tokens: Mapping[str, Token], names: list[str]) -> dict[str, Any]:
    return {name: runtime_value(tokens[name]) for name in names if name in tokens}


def _exported_pigments(tokens: Mapping[str, Token]) -> list[dict[str, Any]]:
    faces = [tokens[f"pigment.{index}.face"] for index in range(PIGMENT_COUNT)]
    return [
        {
            "index": index,
            "name": face.description or face.value,
            "color": face.value,
            "arrow": tokens[f"pigment.{index}.mark"].value,
        }
        for index, face in enumerate(faces)
    ]


def _exported_theme(theme: Theme, common_pigments: list[dict[str, Any]]) -> dict[str, Any]:
    """The reference game's themes have no `pigments`, so one that changes none has no such field."""
    own_pigments = [pigment for pigment in _exported_pigments(theme.tokens) if pigment not in common_pigments]
    color = {name: theme.tokens[f"color.{name}"].value for name in ("background", "ink", *_MATERIALS)}
    return {
        "id": theme.id,
        "label": theme.label,
        "name": theme.name,
        "background": color["background"],
        "ink": color["ink"],
        "materials": {name: color[name] for name in _MATERIALS},
        **({"pigments": own_pigments} if own_pigments else {}),
        "anchorPalette": list(theme.anchors),
        "palettes": {str(size): list(theme.palette[:size]) for size in PALETTE_SIZES},
        "contrast": {
            "sceneText": contrast_ratio(color["ink"], color["background"]),
            "trackOnBoard": contrast_ratio(color["track"], color["board"]),
        },
    }
