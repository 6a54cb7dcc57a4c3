from collections.abc import Callable, Iterable

from gspc.graph.encoding import encode
from gspc.graph.installation import installation_digest
from gspc.graph.store import Store, cache_dir, digest, user_folder

__all__ = ["Entry", "cache_dir", "cached", "user_folder"]


def cached(namespace: str, key_parts: Iterable[bytes | str], produce: Callable[[], bytes]) -> bytes:
    return Entry(namespace, key_parts).load_or(produce)


class Entry:
    def __init__(self, namespace: str, key_parts: Iterable[bytes | str]) -> None:
        self._key = digest(encode((installation_digest(), namespace, *key_parts)))

    def load(self) -> bytes | None:
        return Store().head(self._key)

    def save(self, content: bytes) -> None:
        Store().save(self._key, content, b"")

    def load_or(self, produce: Callable[[], bytes]) -> bytes:
        if (content := self.load()) is None:
            self.save(content := produce())
        return content
