"""A unit's context as one Markdown document, for a person or a language model to read."""

import re
from collections.abc import Iterable

import yaml

from gspc.spec.listing import one_line, printable
from gspc.spec.records import further_fields
from gspc.spec.selection import Selection
from gspc.spec.unit import Link, Unit


def flatten(selection: Selection) -> str:
    return heading(selection) + "".join(map(section, selection.units))


def heading(selection: Selection) -> str:
    return f"# Context of {one_line(selection.start or '')}\n"


def section(unit: Unit) -> str:
    """A local note stays with the unit that wrote it, since it holds only there."""
    facts = " · ".join(one_line(fact) for fact in (unit.title, unit.type, unit.resolution_name, unit.file) if fact)
    relations = [
        *([f"- refines {one_line(unit.refines)}"] if unit.refines else []),
        *(_item(f"with {related.id}", related.note) for related in unit.related),
        *map(_link, unit.links),
    ]
    data = ({"bind": unit.bind.value} if unit.bind else {}) | further_fields(unit)
    blocks = [f"## {one_line(unit.id)}", facts, (unit.context or "").strip("\n"), "\n".join(relations), _fenced(data)]
    return printable("".join(f"\n{block}\n" for block in blocks if block))


def left_out(named: Iterable[Unit], total: int) -> str:
    """The end of a pack, which names as many as it can of the `total` units that did not fit."""
    if not total:
        return ""
    names = [one_line(unit.id) for unit in named]
    listed = ": " + ", ".join([*names, "…"] if len(names) < total else names) if names else ""
    return f"\nLeft out ({total}){listed}\n"


def _link(link: Link) -> str:
    return _item(f"link {link.path}" + (f" ({link.role})" if link.role else ""), link.context)


def _item(subject: str, note: str | None) -> str:
    return f"- {one_line(subject)}" + (": " + note.strip().replace("\n", "\n  ") if note else "")


def _fenced(data: dict[str, object]) -> str:
    if not data:
        return ""
    source = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=False, width=120)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
    return f"{fence}yaml\n{source}{fence}"
