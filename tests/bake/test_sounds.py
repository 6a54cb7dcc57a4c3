import array
import io
import wave
from itertools import pairwise

import pytest

from gspc import library
from gspc.bake.sounds import bake_sound
from gspc.diagnostics import Diagnostics
from gspc.read.assets import read_assets
from support.cli import write_files


def samples_of(source):
    with wave.open(io.BytesIO(bake_sound(source).content)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return [sample / 32767 for sample in array.array("h", file.readframes(file.getnframes()))]


def read(folder, definition):
    diagnostics = Diagnostics()
    sounds = read_assets([write_files(folder, {"sounds/a.yaml": definition})], diagnostics).sounds
    return sounds.get("a"), list(diagnostics)


def cycles(samples):
    return sum(before < 0 <= after for before, after in pairwise(samples))


@pytest.mark.parametrize("shape", ["sine", "triangle", "square", "saw", "bell"])
@pytest.mark.parametrize(("pitch", "hertz"), [("A4", 440), ("C#5", 554), ("Bb3", 233), (1000, 1000)])
def test_a_tone_has_its_pitch_length_and_volume(tmp_path, shape, pitch, hertz):
    source, _ = read(tmp_path, f"volume: 0.5\ntones: [{{wave: {shape}, pitch: {pitch}, length: 500}}]")
    samples = samples_of(source)
    assert len(samples) == 8000
    assert cycles(samples[:4000]) == pytest.approx(hertz / 4, abs=1)
    assert max(map(abs, samples)) == pytest.approx(0.5, abs=0.002)


def test_a_tone_waits_glides_and_decays(tmp_path):
    tone = "pitch: 400, endPitch: 1600, start: 100, length: 1000, decay: 500"
    samples = samples_of(read(tmp_path, f"tones: [{{{tone}}}]")[0])
    halfway = samples[8800:10400]
    assert not any(samples[:1600])
    assert cycles(halfway) == pytest.approx(80, abs=1)
    assert max(samples[9600:9700]) == pytest.approx(0.06, rel=0.05)


def test_noise_follows_its_pitch(tmp_path):
    dull, bright = (
        samples_of(read(tmp_path, f"tones: [{{wave: noise, pitch: {pitch}, length: 200}}]")[0]) for pitch in (300, 4000)
    )
    assert cycles(bright) > 3 * cycles(dull) > 0


@pytest.mark.parametrize(
    ("tone", "message"),
    [
        ("{pitch: H4, length: 50}", 'cannot be "H4"'),
        ("{pitch: 9000, length: 50}", "9000 Hz is too high for 16000 samples a second"),
        ("{pitch: A4, length: 50, attack: 60}", "the attack takes 60 ms, but the tone lasts 50 ms"),
        ("{pitch: A4, length: 99999}", "at most 2000"),
        ("{pitch: A4, length: 50, gian: 1}", '"gian" is not a field'),
    ],
)
def test_a_faulty_definition_is_reported_at_its_line(tmp_path, tone, message):
    source, (found,) = read(tmp_path, f"tones:\n  - {tone}")
    assert source is None
    assert found.location.line == 2
    assert message in str(found.message)


def test_a_recording_with_no_tags_passes_unchanged(tmp_path):
    write_files(tmp_path, {"sounds/music.MP3": b"\xff\xfb and so on"})
    baked = bake_sound(read_assets([tmp_path], Diagnostics()).sounds["music"])
    assert (baked.name, baked.suffix, baked.content) == ("music", ".mp3", b"\xff\xfb and so on")


def test_the_built_in_sounds_are_small_and_free_of_clicks():
    sounds = read_assets([library.ASSETS], Diagnostics()).sounds
    assert sounds.keys() == {"tap", "turn", "exit", "collision", "win", "pop", "lose", "shuffle", "star"}
    assert sum(len(bake_sound(sounds[name]).content) for name in ("tap", "turn", "exit", "collision", "win")) < 45_000
    for name, source in sounds.items():
        samples = samples_of(source)
        assert max(map(abs, samples[:2] + samples[-8:])) < 0.005, name
        assert abs(sum(samples) / len(samples)) < 0.005, name
        assert 0.3 < max(map(abs, samples)) < 0.7, name
