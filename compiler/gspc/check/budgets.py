"""Holds each target to WeChat's limit and to the project's own budgets."""

from collections.abc import Mapping

from gspc.diagnostics import Diagnostics, Note, text
from gspc.documents import Node
from gspc.targets.wechat import MAIN_PACKAGE_LIMIT, package_size

_LARGEST_NAMED = 3


def size_of(target: str, files: Mapping[str, bytes]) -> int:
    return package_size(files) if target == "wechat" else sum(map(len, files.values()))


def budget_of(target: str, settings: Node) -> int | None:
    budget: int | None = settings.value.get("budgets", {}).get(target)
    return min(budget or MAIN_PACKAGE_LIMIT, MAIN_PACKAGE_LIMIT) if target == "wechat" else budget


def check_budget(target: str, files: Mapping[str, bytes], settings: Node, diagnostics: Diagnostics) -> None:
    size, budget = size_of(target, files), budget_of(target, settings)
    if budget is None or size <= budget:
        return
    if target == "wechat" and budget == MAIN_PACKAGE_LIMIT:
        message = text("the WeChat package has {size} bytes; WeChat takes {budget}", size=size, budget=budget)
        help = text("use smaller pictures and sounds, or ship fewer directions")
    else:
        message = text("{target} has {size} bytes; its budget is {budget}", target=target, size=size, budget=budget)
        help = text("use smaller pictures and sounds, ship fewer directions, or raise the budget")
    largest = sorted(files, key=lambda name: (-len(files[name]), name))[:_LARGEST_NAMED]
    notes = [Note(text("{name} has {size} bytes", name=name, size=len(files[name]))) for name in largest]
    diagnostics.error("budget", message, settings.descend(("budgets", target)), help, notes)
