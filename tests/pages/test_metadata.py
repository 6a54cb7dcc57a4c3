"""Nothing of a user's picture or recording ships but what is seen or heard."""

import base64
import io
import struct
import wave

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from gspc import init_project
from gspc.bake.sounds import bake_sound
from gspc.diagnostics import Diagnostics
from gspc.model.assets import SoundSource
from gspc.read.project import read_project
from gspc.targets.design.prose import markdown

SECRET = b"Home, 31.2N 121.5E"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION, ARTIST = 0x0112, 0x013B


def photograph(format):
    """Stored on its side. Upright it is 50×40, and red on the right."""
    picture = Image.new("RGB", (40, 50), "blue")
    picture.paste("red", (0, 0, 40, 25))
    exif, notes, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif.update({ORIENTATION: 6, ARTIST: SECRET.decode()})
    notes.add_text("Author", SECRET.decode())
    picture.save(file, format, exif=exif, comment=SECRET, xmp=SECRET, pnginfo=notes, icc_profile=PROFILE)
    return file.getvalue() + SECRET


def check_bare(content, format):
    picture = Image.open(io.BytesIO(content))
    assert SECRET not in content
    assert (picture.format, picture.size, dict(picture.getexif())) == (format, (50, 40), {})
    assert picture.info["icc_profile"] == PROFILE
    assert picture.getpixel((45, 20)) == pytest.approx((255, 0, 0), abs=6)


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_share_picture_ships_upright_and_bare(tmp_path, format):
    root = init_project(tmp_path / "game", "blank")
    (root / "card.jpg").write_bytes(photograph(format))
    with (root / "game.yaml").open("a", encoding="utf-8") as settings:
        settings.write("wechat: {share: {image: card.jpg}}\n")
    found = Diagnostics()
    check_bare(read_project(root, found).minigames["wechat"].share.image, format)
    assert list(found) == []


def test_a_picture_in_a_design_note_is_bare():
    html = markdown(f"![sketch](data:image/webp;base64,{base64.b64encode(photograph('WEBP')).decode()})")
    check_bare(base64.b64decode(html.partition("base64,")[2].partition('"')[0]), "WEBP")


def shipped(content, kind, tmp_path):
    return bake_sound(SoundSource("tap", tmp_path / f"tap.{kind}", content, kind)).content


@pytest.mark.parametrize("kind", ["mp3", "aac"])
def test_tags_around_frames_are_cut_off(tmp_path, kind):
    frames = b"\xff\xfb\x90\x00" + bytes(range(256)) * 2
    id3v2 = b"ID3\4\0\0\0\0\2\1" + SECRET.ljust(257)
    ape = b"APETAGEX" + struct.pack("<IIII8x", 2000, len(SECRET) + 32, 1, 1 << 31)
    assert shipped(id3v2 * 2 + frames + ape + SECRET + ape + (b"TAG" + SECRET).ljust(128), kind, tmp_path) == frames
    assert shipped(frames, kind, tmp_path) == frames


def test_a_wave_keeps_only_its_format_and_samples(tmp_path):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(range(100)))
    plain, note = file.getvalue(), struct.pack("<I", len(SECRET) + 1) + SECRET + b"!\0"
    assert shipped(plain[:12] + b"bext" + note + plain[12:] + b"LIST" + note, "wav", tmp_path) == plain


def test_an_m4a_loses_its_notes_and_dates_and_no_sample_moves(tmp_path):
    def box(name, content):
        return struct.pack(">I", len(content) + 8) + name + content

    def recording(note, dates):
        movie = box(b"mvhd", bytes(4) + dates + b"rest") + box(b"trak", note) + note
        return box(b"ftyp", b"M4A ") + box(b"moov", movie) + box(b"mdat", b"udta samples")

    tagged = recording(box(b"udta", SECRET), b"20260101")
    assert shipped(tagged, "m4a", tmp_path) == recording(box(b"free", bytes(len(SECRET))), bytes(8))
