"""A unit's context as one Markdown document, for a person or a language model to read."""

import re
from collections.abc import Iterable

import yaml

from gspc.spec.listing import beyond, list_names, one_line, printable
from gspc.spec.records import further_fields
from gspc.spec.selection import Selection
from gspc.spec.unit import Link, Unit


def flatten(selection: Selection) -> str:
    return heading(selection) + "".join(section(unit, selection) for unit in selection.units) + ending(selection)


def heading(selection: Selection) -> str:
    return f"# Context of {one_line(selection.start or '')}\n" + _names(selection, None)


def ending(selection: Selection) -> str:
    return f"\n{beyond(selection)}" if selection.beyond else ""


def section(unit: Unit, selection: Selection) -> str:
    """A local note stays with the unit that wrote it, since it holds only there."""
    facts = " · ".join(one_line(fact) for fact in (unit.title, unit.type, unit.resolution_name, unit.file) if fact)
    relations = [
        *([f"- refines {one_line(unit.refines)}"] if unit.refines else []),
        *(_item(f"with {related.id}", related.note) for related in unit.related),
        *map(_link, unit.links),
    ]
    data = ({"bind": unit.bind.value} if unit.bind else {}) | further_fields(unit)
    source = _fenced(data, compact=selection.glossary is not None)
    blocks = [f"## {one_line(unit.id)}", facts, (unit.context or "").strip("\n"), "\n".join(relations), source]
    return printable("".join(f"\n{block}\n" for block in blocks if block)) + _names(selection, unit.id)


def left_out(named: Iterable[Unit], total: int) -> str:
    """The end of a pack, which names as many as it can of the `total` units that did not fit."""
    if not total:
        return ""
    names = [one_line(unit.id) for unit in named]
    listed = ": " + ", ".join([*names, "…"] if len(names) < total else names) if names else ""
    return f"\nLeft out ({total}){listed}\n"


def _names(selection: Selection, id: str | None) -> str:
    if not (selection.glossary and selection.names.get(id)):
        return ""
    return "\n" + list_names(selection.names[id], selection.glossary, in_full=id is None, bullet="- ")


def _link(link: Link) -> str:
    return _item(f"link {link.path}" + (f" ({link.role})" if link.role else ""), link.context)


def _item(subject: str, note: str | None) -> str:
    return f"- {one_line(subject)}" + (": " + note.strip().replace("\n", "\n  ") if note else "")


def _fenced(data: dict[str, object], *, compact: bool) -> str:
    """`compact` writes the innermost lists and mappings on one line, as a game's pages are written."""
    if not data:
        return ""
    source = yaml.safe_dump(
        data, allow_unicode=True, sort_keys=False, default_flow_style=None if compact else False, width=120
    )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
    return f"{fence}yaml\n{source}{fence}"
