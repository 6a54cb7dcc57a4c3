"""Pickles in which equal work gives equal bytes in every process, so that their hashes serve as fingerprints."""

import io
import pickle
from typing import Any


class _Encoder(pickle.Pickler):
    def persistent_id(self, value: object) -> object:
        """The order of a set changes from one process to the next."""
        if type(value) is frozenset or type(value) is set:
            return type(value), sorted(value, key=repr)
        return None


class _Decoder(pickle.Unpickler):
    def persistent_load(self, stored: Any) -> object:
        kind, members = stored
        return kind(members)


def encode(value: object) -> bytes:
    content = io.BytesIO()
    _Encoder(content, pickle.HIGHEST_PROTOCOL).dump(value)
    return content.getvalue()


def decode(content: bytes) -> Any:
    return _Decoder(io.BytesIO(content)).load()
