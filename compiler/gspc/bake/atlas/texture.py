"""Finishes a page: prepares it for filtering, and encodes it as a small, lossless PNG."""

import io
import struct
import zlib

from PIL import Image

# Diagonals come first, so that a nearer neighbour overwrites them.
_NEIGHBOURS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0))
_SMALL_PAGE = 512 * 1024
"""Up to this many pixels, zlib's slowest level is worth its time."""
_SAMPLE_ROWS, _SAMPLE_EVERY = 16, 128


def bleed(page: Image.Image) -> Image.Image:
    """Gives each transparent pixel that touches a visible one its colour.

    A GPU blends the colours of neighbouring texels whatever their alpha, so transparent black would outline every
    sprite. The other transparent pixels get one colour, which costs next to nothing in the file.
    """
    alpha = page.getchannel("A")
    visible = alpha.point([0] + [255] * 255, "1")
    result = Image.new("RGBA", page.size, _first_visible_colour(page, visible))
    for offset in (*_NEIGHBOURS, (0, 0)):
        result.paste(page, offset, visible)
    result.putalpha(alpha)
    return result


def encode_png(page: Image.Image) -> bytes:
    level = 9 if page.width * page.height <= _SMALL_PAGE else 6
    if colours := page.getcolors(256):
        return _filtered(_indexed(page, [bytes(colour) for _, colour in colours]), level)  # type: ignore[arg-type]
    # Row filters help painted art and harm flat art, and the encoder cannot tell which it has.
    sample = _sample(page)
    encode = min(_filtered, _unfiltered, key=lambda candidate: len(candidate(sample, 6)))
    return encode(page, level)


def _first_visible_colour(page: Image.Image, visible: Image.Image) -> tuple[int, ...]:
    """A page of white icons thus stays white throughout, and fits a palette."""
    _, top, _, _ = visible.getbbox() or (0, 0, 0, 0)
    left, _, _, _ = visible.crop((0, top, page.width, top + 1)).getbbox() or (0, 0, 0, 0)
    return tuple(page.crop((left, top, left + 1, top + 1)).tobytes())


def _indexed(page: Image.Image, colours: list[bytes]) -> Image.Image:
    """Pillow's quantisers may move an RGBA colour even when all of them fit."""
    palette = b"".join(sorted(colours, key=lambda colour: colour[::-1]))
    index_of = {colour: index for index, colour in enumerate(memoryview(palette).cast("I"))}
    result = Image.frombytes("P", page.size, bytes(map(index_of.__getitem__, memoryview(page.tobytes()).cast("I"))))
    result.putpalette(palette, "RGBA")
    return result


def _sample(page: Image.Image) -> Image.Image:
    tops = range(0, page.height, _SAMPLE_EVERY)
    sample = Image.new("RGBA", (page.width, len(tops) * _SAMPLE_ROWS))
    for index, top in enumerate(tops):
        sample.paste(page.crop((0, top, page.width, top + _SAMPLE_ROWS)), (0, index * _SAMPLE_ROWS))
    return sample


def _filtered(page: Image.Image, level: int) -> bytes:
    file = io.BytesIO()
    page.save(file, "PNG", compress_level=level)
    return file.getvalue()


def _unfiltered(page: Image.Image, level: int) -> bytes:
    """Pillow has no switch to turn row filters off."""
    pixels, stride = page.tobytes(), page.width * 4
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", page.width, page.height, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, level), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
