"""Reads a finished project back, as the editor would, and reports each reference that leads nowhere."""

import json
import plistlib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from gspc.diagnostics import Text, text
from gspc.documents.paths import parents
from gspc.targets.cocos.ids import script_type, sub_id

Rows = list[dict[str, Any]]

_IMPORTERS = {
    "cc.AudioClip": "audio-clip",
    "cc.BitmapFont": "bitmap-font",
    "cc.Prefab": "prefab",
    "cc.SpriteAtlas": "sprite-atlas",
    "cc.SpriteFrame": "sprite-frame",
    "cc.TTFFont": "ttf-font",
}
_META_LINKS = ("redirect", "textureUuid", "imageUuidOrDatabaseUri", "atlasUuid")


def broken_links(files: Mapping[str, bytes]) -> list[Text]:
    return list(_Project(files).faults())


class _Project:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._metas = {path.removesuffix(".meta"): json.loads(files[path]) for path in files if path.endswith(".meta")}
        self._assets = [asset for meta in self._metas.values() for asset in (meta, *meta["subMetas"].values())]
        self._importers = {asset["uuid"]: asset["importer"] for asset in self._assets}
        self._sources = {path: files[path].decode() for path in files if path.endswith(".ts")}
        self._scripts = {
            script_type(meta["uuid"]): self._sources[path]
            for path, meta in self._metas.items()
            if path in self._sources
        }

    def faults(self) -> Iterator[Text]:
        yield from self._meta_faults()
        for path, content in sorted(self._files.items()):
            if path.endswith((".scene", ".prefab")):
                yield from self._graph_faults(path, *_graph(content))
            elif path.endswith(".plist") and path in self._metas:
                yield from self._atlas_faults(path, plistlib.loads(content))
            elif path.startswith("build-configs/"):
                yield from self._asset_faults(path, json.loads(content)["startScene"], "scene")

    def _meta_faults(self) -> Iterator[Text]:
        named = {name for path in self._files for name in (path, *parents(path))}
        assets = {path for path in named if path.startswith("assets/") and not path.endswith(".meta")}
        for path in sorted(assets - self._metas.keys()):
            yield text("{path} has no meta", path=path)
        for path in sorted(self._metas.keys() - assets):
            yield text("{path} has a meta, but does not exist", path=path)
        for uuid in _repeated([asset["uuid"] for asset in self._assets]):
            yield text("two assets have the uuid {uuid}", uuid=uuid)
        for path, meta in sorted(self._metas.items()):
            for asset in (meta, *meta["subMetas"].values()):
                for uuid in filter(None, map(asset["userData"].get, _META_LINKS)):
                    yield from self._asset_faults(f"{path}.meta", uuid)

    def _atlas_faults(self, path: str, table: Mapping[str, Any]) -> Iterator[Text]:
        listed = {key: child["name"] for key, child in self._metas[path]["subMetas"].items()}
        for name in (key.rpartition(".")[0] for key in table["frames"]):
            if listed.get(sub_id(name)) != name:
                yield text('the frame "{name}" of {path} has no sub-asset of its own', name=name, path=path)

    def _asset_faults(self, path: str, uuid: str, importer: str | None = None) -> Iterator[Text]:
        if uuid not in self._importers:
            yield text("{path} refers to the asset {uuid}, which is not in the project", path=path, uuid=uuid)
        elif importer not in (None, self._importers[uuid]):
            yield text("{path} takes the asset {uuid} for a {kind}", path=path, uuid=uuid, kind=importer)

    def _graph_faults(self, path: str, rows: Rows, links: Rows) -> Iterator[Text]:
        for link in links:
            if "__uuid__" in link:
                yield from self._asset_faults(path, link["__uuid__"], _IMPORTERS.get(link["__expectedType__"]))
        stray = [link["__id__"] for link in links if "__id__" in link and not 0 <= link["__id__"] < len(rows)]
        for index in stray:
            yield text("{path} refers to its object {index}, which does not exist", path=path, index=index)
        if stray:
            return
        for identity in _repeated([row.get("fileId") for row in rows]) + _repeated([row.get("_id") for row in rows]):
            yield text("two objects of {path} have the id {id}", path=path, id=identity)
        for index, row in enumerate(rows):
            if not _is_held(rows, index):
                yield text("object {index} of {path} and its owner do not agree", index=index, path=path)
            if row["__type__"] == "cc.PrefabInfo" and row["instance"] and not self._is_expanded(rows, row):
                yield text("object {index} of {path} is not an instance of its prefab", index=index, path=path)
            if not row["__type__"].startswith(("cc.", "CC")) and row["__type__"] not in self._scripts:
                yield text(
                    "{path} uses the script {type}, which is not in the project", path=path, type=row["__type__"]
                )
            if row["__type__"] == "cc.ClickEvent" and not self._is_handled(rows, row):
                yield text('a button of {path} calls "{name}", which does not exist', path=path, name=row["handler"])

    def _is_expanded(self, rows: Rows, info: Mapping[str, Any]) -> bool:
        """Whether the scene lists an instance, and the instance names its prefab's root."""
        path = next((path for path, meta in self._metas.items() if meta["uuid"] == info["asset"]["__uuid__"]), "")
        if not path.endswith(".prefab") or path not in self._files:
            return False
        prefab = json.loads(self._files[path])
        root = prefab[prefab[0]["data"]["__id__"]]
        is_listed = any(info["root"] in (row.get("nestedPrefabInstanceRoots") or ()) for row in rows)
        return is_listed and bool(prefab[root["_prefab"]["__id__"]]["fileId"] == info["fileId"])

    def _is_handled(self, rows: Rows, click: Mapping[str, Any]) -> bool:
        components = rows[click["target"]["__id__"]].get("_components", ())
        is_attached = any(rows[link["__id__"]]["__type__"] == click["_componentId"] for link in components)
        return is_attached and f" {click['handler']}(" in self._scripts.get(click["_componentId"], "")


def _is_held(rows: Rows, index: int) -> bool:
    """Whether an object is listed by the owner that it names, and is named by all that it lists."""
    row, link = rows[index], {"__id__": index}
    return all(
        (not row.get(owner) or link in rows[row[owner]["__id__"]].get(held, ()))
        and all(rows[item["__id__"]].get(owner) == link for item in row.get(held, ()))
        for owner, held in (("_parent", "_children"), ("node", "_components"))
    )


def _graph(content: bytes) -> tuple[Rows, Rows]:
    """Its objects, and the links among them and to assets."""
    links = []

    def note(value: dict[str, Any]) -> dict[str, Any]:
        if "__id__" in value or "__uuid__" in value:
            links.append(value)
        return value

    return json.loads(content, object_hook=note), links


def _repeated(values: list[Any]) -> list[str]:
    return sorted(value for value, count in Counter(values).items() if value and count > 1)
