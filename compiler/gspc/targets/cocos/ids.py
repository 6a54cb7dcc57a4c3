"""The editor's ids. Each follows from a stable name, so a rebuild keeps every reference that a user has made."""

import base64
import uuid
from dataclasses import dataclass

from gspc.bake.atlas.frame_tables import sub_id as sub_id
from gspc.targets.cocos.paths import GAME_PREFAB, GENERATED

_NAMESPACE = uuid.UUID("6f0d5c1e-8a53-4b7e-9c42-3d1a7b95e0c8")


@dataclass(frozen=True)
class Ids:
    game: str

    def uuid(self, name: str) -> str:
        """For an asset, `name` is its path in the project. It is marked version 4, as the editor's own are."""
        # Teams' scenes hold these uuids, so neither the exception nor the spelling of names may ever change.
        game = "" if name.startswith(GAME_PREFAB) else self.game
        spelt = f"assets{name.removeprefix(GENERATED)}" if name.startswith(f"{GENERATED}/") else name
        return str(uuid.UUID(bytes=uuid.uuid5(_NAMESPACE, f"{game}\n{spelt}").bytes, version=4))

    def folder(self, path: str) -> str:
        """Without the prefix, `assets/gspc/scripts` would have the uuid of the team's `assets/scripts`."""
        return self.uuid(f"folder {path}" if path.startswith(f"{GENERATED}/") else path)

    def local(self, name: str) -> str:
        """A node's `_id` or a prefab's `fileId`."""
        return _compress(self.uuid(name), kept=2)

    def script(self, path: str) -> str:
        return script_type(self.uuid(path))


def script_type(script_uuid: str) -> str:
    """The `__type__` under which a script's component is serialised."""
    return _compress(script_uuid, kept=5)


def _compress(full: str, kept: int) -> str:
    digits = full.replace("-", "")
    rest = digits[kept:]
    # Three hex digits make two characters. The padding fills the last byte, and is cut off again.
    encoded = base64.b64encode(bytes.fromhex(rest + "0" * (len(rest) % 2))).decode()
    return digits[:kept] + encoded[: len(rest) // 3 * 2]
