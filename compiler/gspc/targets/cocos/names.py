"""Names for files, frames, classes and members, made from whatever the author called things."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from gspc.targets.cocos.ids import sub_id

_WORD = re.compile(r"[A-Za-z0-9]+")


def pascal_case(name: str) -> str:
    """Empty where the name has no ASCII letter or digit."""
    return "".join(word[0].upper() + word[1:] for word in _WORD.findall(name))


def class_names(pages: Iterable[str]) -> dict[str, str]:
    """`page.play` gives `PlayPage`."""
    return _distinct(pages, lambda page, number: f"{_identifier(page.removeprefix('page.'), 'Game')}{number}Page")


def sound_names(sounds: Iterable[str]) -> dict[str, str]:
    """Each is both a property of the start scene's component and a file's stem."""
    return _distinct(sounds, lambda sound, number: f"{lower_first(_identifier(sound, 'Clip'))}{number}Sound")


def handler_names(actions: Iterable[str]) -> dict[str, str]:
    """The ending keeps them clear of `onLoad` and the like."""
    return _distinct(actions, lambda action, number: f"on{pascal_case(action)}{number}Click")


def frame_names(sprites: Iterable[str]) -> dict[str, str]:
    """Frames with no slash or dot, which the importer might read as a path, and no two with the same 20-bit id."""
    return _distinct(sprites, lambda sprite, number: re.sub(r"[^\w-]", "-", sprite) + number, identity=sub_id)


def lower_first(name: str) -> str:
    return name[:1].lower() + name[1:]


def _identifier(name: str, prefix: str) -> str:
    pascal = pascal_case(name)
    return pascal if pascal[:1].isalpha() else prefix + pascal


def _distinct(
    originals: Iterable[str], spell: Callable[[str, str], str], identity: Callable[[str], str] = str.lower
) -> dict[str, str]:
    """Numbers the later of two names that would be the same. Case does not count, as it does not on Windows."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for original in sorted(set(originals)):
        spellings = (spell(original, str(number) if number > 1 else "") for number in count(1))
        names[original] = next(name for name in spellings if identity(name) not in taken)
        taken.add(identity(names[original]))
    return names
