"""Deflates JSON into text that can stand in a `<script>` element. templates/hosts/browser/unpack.ts reads it."""

import base64
import zlib

from markupsafe import Markup

from gspc import library
from gspc.graph import step
from gspc.node.scripts import bundle
from gspc.node.toolchain import package_dir

_ASCII85 = bytes(range(ord("!"), ord("u") + 1))
# Base 85 is 6% shorter than base 64. Without "<", no run of digits can end the element or open a comment.
_DIGITS = bytes.maketrans(_ASCII85, bytes(code for code in range(ord("("), ord("}") + 1) if code != ord("<")))


def packed(json: bytes) -> Markup:
    return Markup(_digits(json).decode())


@step
def _digits(plain: bytes) -> bytes:
    deflated = zlib.compress(plain, level=9, wbits=-zlib.MAX_WBITS)
    # Ascii85 writes four zero bytes as "z".
    digits = base64.a85encode(deflated, pad=True).replace(b"z", b"!!!!!")
    return digits.translate(_DIGITS)


def unpacker() -> tuple[str, dict[str, bytes]]:
    """The script that starts a packed page, and the licence of the library in it.

    Browsers can inflate by themselves only since iOS 16.4.
    """
    fflate = package_dir("fflate")
    modules = {"fflate": (fflate / "esm" / "browser.js").read_text(encoding="utf-8")}
    script = bundle(library.HOSTS / "browser" / "unpack.ts", None, modules=modules, minify=True)
    return script, {"fflate-LICENSE.txt": (fflate / "LICENSE").read_bytes()}
