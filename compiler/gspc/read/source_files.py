"""Lists a folder of sources, in which every file is either read or an error."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, text
from gspc.documents import Node, files_under
from gspc.documents.paths import written_path
from gspc.documents.tables import TABLE_SUFFIXES

_DOCUMENTS = frozenset({".json", ".json5", ".jsonc", ".yaml", ".yml"})
_SOURCES = _DOCUMENTS | TABLE_SUFFIXES | {".gsp", ".svg"}
OTHER_WORKBOOKS = frozenset({".xls", ".xlsb", ".et", ".ods", ".numbers"})
_NO_CONTENT = frozenset({"thumbs.db", "desktop.ini", "readme", "readme.md", "readme.txt"})

_NUMERAL = "[零一二三四五六七八九〇壹贰叁肆伍陆柒捌玖两兩十拾百佰千仟廿卅]++"
_WORD_ENDS = r"(?:(?![\u4e00-\u9fff])|(?=[章关關节節卷部篇幕集册期季级級课課回话話周半]))"
# 三角 and 中秋 are words. 第三, 三章, 关卡三 and 森林(中) count.
_COUNTING = re.compile(rf"([0-9]+|(?<=第){_NUMERAL}|(?:{_NUMERAL}|[上中下]){_WORD_ENDS})")


def source_files(folder: Path, named: Collection[Path] = ()) -> list[Path]:
    """All that must be read, in natural order, but for the files and folders that are `named` for another purpose."""
    paths = (path for path in files_under(folder) if not _is_remark(path) and not any(map(path.is_relative_to, named)))
    return sorted(paths, key=lambda path: _natural_order(path.relative_to(folder)))


def readable(paths: Iterable[Path], suffixes: Collection[str], diagnostics: Diagnostics) -> list[Path]:
    """Those with one of the `suffixes`. Each of the others is an error."""
    found = []
    for path in paths:
        if path.suffix.lower() in suffixes:
            found.append(path)
        elif path.suffix.lower() in OTHER_WORKBOOKS:
            message = text("gspc does not read this kind of workbook")
            diagnostics.error("file", message, Location(path), text("save it as .xlsx, and move this one to notes/"))
        elif not _report_hidden_ending(path, diagnostics):
            message = text("gspc does not read this kind of file here")
            help = text("move it to a folder such as notes/, or save it as {kinds}", kinds=", ".join(sorted(suffixes)))
            diagnostics.error("file", message, Location(path), help)
    return found


def campaign_paths(settings: Node, *fields: str) -> list[Path]:
    """What the campaigns of game.yaml name under these fields."""
    written = (node for campaign in settings.elements("campaigns") for node in map(campaign.get, fields) if node)
    return [written_path(settings.document.path.parent, node.value) for node in written]


def check_all_named(folder: Path, named: Collection[Path], diagnostics: Diagnostics) -> None:
    """game.yaml has chosen between namesakes, such as journey.xlsx and the journey.csv that was exported from it."""
    chosen = {path.parent / path.stem for path in named}
    for path in source_files(folder, named):
        help = text('name it under a campaign\'s "levels" in game.yaml, or move it to a folder such as notes/')
        report = diagnostics.warning if path.with_suffix("") in chosen else diagnostics.error
        report("levels", text("no campaign reads this file"), Location(path), help)


def check_file_names(root: Path, diagnostics: Diagnostics) -> None:
    """These folders may hold anything, but a source under a slightly wrong name would be lost in them."""
    for path in (path for name in ("specs", "design", "assets") for path in files_under(root / name, {".txt", ".yml"})):
        if path.name in ("sprites.yml", "contrast.yml"):
            message = text("this file is not read, because its name ends in .yml")
            diagnostics.error("file", message, Location(path), text("rename it to {name}", name=f"{path.stem}.yaml"))
        _report_hidden_ending(path, diagnostics)


def _report_hidden_ending(path: Path, diagnostics: Diagnostics) -> bool:
    """Notepad adds .txt to a new file's name, and Windows then hides that."""
    if found := path.suffix.lower() == ".txt" and path.with_suffix("").suffix.lower() in _SOURCES:
        message = text("this file is not read, because its name ends in .txt")
        diagnostics.error("file", message, Location(path), text("rename it to {name}", name=path.stem))
    return found


def _is_remark(path: Path) -> bool:
    """`#` marks a remark, as it does a sheet or a row. But `#1.json` has always been a level."""
    is_marked = path.name.startswith(("#", "＃")) and path.suffix.lower() not in _DOCUMENTS
    return is_marked or path.name.lower() in _NO_CONTENT


def _natural_order(path: Path) -> tuple[list[list[str | int]], str]:
    """Puts `2` before `10`, 第二章 before 第十章, and `boss.json` before `boss-2.json`."""
    parts = (_COUNTING.split(unicodedata.normalize("NFKC", part).casefold()) for part in path.with_suffix("").parts)
    return [[_count(run) if index % 2 else run for index, run in enumerate(runs)] for runs in parts], path.as_posix()


def _count(written: str) -> int:
    if written.isascii():
        return int(written)
    if written in ("上", "中", "下"):
        return "上中下".index(written) + 1
    total = digits = 0
    for value in (int(unicodedata.numeric(char)) for char in written.replace("两", "二")):
        if value >= 10:
            total, digits = total + (digits or 1) * value, 0
        else:
            digits = digits * 10 + value
    return total + digits
