"""Where the Creator project that gspc makes lives: it stays in its folder, and version control sees it."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gspc import library
from gspc.creator.project_files import json_at, read_source
from gspc.creator.uuids import RECORD
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.diagnostics.render import display_path
from gspc.documents.files import is_file
from gspc.documents.paths import parents
from gspc.graph import depend_on, unrepeatable
from gspc.model.game import Game
from gspc.targets.cocos import paths
from gspc.write.manifest import fingerprint
from gspc.write.names import MANIFEST, is_portable

OUT = Path("out")


def default_folder(game: Game, diagnostics: Diagnostics) -> Path:
    """`out/<id>`, unless the game has a folder under a former id already, or a Creator project beside its sources."""
    today, *former = (OUT / id for id in reversed(game.ids) if is_portable(id))
    at_home = (
        [] if (game.root / OUT).resolve() == OUT.resolve() else [game.root / folder for folder in (today, *former)]
    )
    projects = [folder for folder in (today, *former, *at_home) if (folder / "cocos/assets").is_dir()]
    if projects[1:]:
        used, other = map(display_path, projects[:2])
        message = text("this game has a Cocos project in both {used} and {other}", used=used, other=other)
        help = text("bring the team's files together in one of them, and move the other away")
        if today not in projects:
            fail("cocos-project", message, Location(projects[1]), help)
        diagnostics.warning("cocos-project", message, Location(projects[1]), help)
        unrepeatable()
    chosen = next((folder for folder in (*projects, today, *former) if folder.is_dir()), today)
    for other_place in sorted({today, *former, *at_home} - {chosen}):
        depend_on(is_file, other_place / "cocos/package.json")  # A colleague's commit may bring a project there.
    return chosen


def refuse_leaving(game: Game, untouched: Callable[[str], Mapping[str, bytes]]) -> None:
    """Before a second project is made. `untouched` gives the first as gspc would make it, under an id.

    Several games may share `out`, so a folder counts only inside this game's project, or if it has the game's title.
    """
    for project in sorted(OUT.glob("*/cocos")):
        old, report = project.parent.name, project.parent / "report.json"
        was_default = old in (json_at(project / "package.json", "name"), json_at(project / RECORD, "uuidsFrom"))
        is_this_game = game.root.samefile(".") or json_at(report, "game", "title") == game.title
        if was_default and is_this_game and _was_worked_in(project, untouched(old)):
            message = text('the team\'s Cocos project is here, under another id than "{id}"', id=game.id)
            help = text(
                'list "{old}" under "formerly.games" in game.yaml; if it is another game, build with --out {folder}',
                old=old,
                folder=display_path(OUT / game.id),
            )
            fail("cocos-project", message, Location(project), help)


def _was_worked_in(project: Path, untouched: Mapping[str, bytes]) -> bool:
    files = ((path.relative_to(project).as_posix(), path) for path in project.rglob("*") if path.is_file())
    return any(
        fingerprint(name, path.read_bytes()) != fingerprint(name, untouched.get(name, b""))
        for name, path in files
        if not name.startswith((f"{paths.GENERATED}/", paths.BUILD_TEMPLATES, MANIFEST, RECORD))
    )


def check_inside(project: Path, root: Path, diagnostics: Diagnostics) -> None:
    """The default folder follows the working folder, which need not be the game's."""
    if (root / ".git").exists() and not project.resolve().is_relative_to(root.resolve()):
        message = text("this is outside the game's repository, so git does not see the team's work in it")
        help = text("move it into {folder}, where later builds find it", folder=display_path(root / OUT))
        diagnostics.warning("cocos-ignored", message, Location(project.parent), help)


def check_tracked(project: Path, root: Path, diagnostics: Diagnostics) -> None:
    """Release 0.2 gave every game a .gitignore that hides all of `out`."""
    rules, right = read_source(root / ".gitignore"), read_source(library.TEMPLATES / "starters/gitignore")
    if not rules or rules.endswith(right) or not project.resolve().is_relative_to((root / OUT).resolve()):
        return
    lines = rules.splitlines()
    scene = (OUT / project.resolve().relative_to((root / OUT).resolve()) / paths.MAIN_SCENE).as_posix()
    if number := _hiding_line(lines, scene):
        at = Location(root / ".gitignore", number, 1, len(lines[number - 1]), lines[number - 1])
        message = text("git ignores the team's scenes, scripts and settings in {folder}", folder=display_path(project))
        help = text("replace this line with these, and commit that folder:\n{lines}", lines=right.rstrip())
        diagnostics.warning("cocos-ignored", message, at, help)


def _hiding_line(lines: Sequence[str], name: str) -> int | None:
    """Git asks folder by folder, and no later line brings back what lies in an ignored one."""
    from pathspec import GitIgnoreSpec

    rules = {}
    for number, line in enumerate(lines, 1):
        with suppress(ValueError, re.error):  # Git passes over a line that is no pattern.
            rules[number] = GitIgnoreSpec.from_lines([line])
    for path in (*(f"{folder}/" for folder in parents(name)), name):
        matching = [number for number, rule in rules.items() if rule.check_file(path).include is not None]
        if matching and not lines[matching[-1] - 1].startswith("!"):
            return matching[-1]
    return None
