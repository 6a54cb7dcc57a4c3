"""Reads what a button or a toggle does."""

from collections.abc import Collection, Mapping

from gspc.diagnostics import did_you_mean, text
from gspc.documents import Node
from gspc.model.ui import Control
from gspc.read.ui.keys import read_keys
from gspc.read.ui.styles import StyleReader

CONTROL_FIELDS = frozenset({"action", "argument", "open", "label", "enabled", "checked", "key"})
OPEN_PAGE = "page.open"


def read_control(
    fields: Mapping[str, Node], at: Node, reader: StyleReader, campaigns: Collection[str], links: list[Node]
) -> Control | None:
    """The id of the page that it opens, if any, is added to `links`."""
    action, argument, label = fields.get("action"), fields.get("argument"), fields.get("label")
    toggle = fields["kind"].value == "toggle"
    if ("open" in fields) == (action is not None):
        message = text('a {kind} needs either "action" or "open"', kind=fields["kind"].value)
        help = text('write "action: level.hint", say, or "open:" and the id of a page, but not both')
        reader.diagnostics.error("bind", message, at, help)
        return None
    if toggle and "checked" not in fields:
        help = text('add "checked: settings.sound", say')
        reader.diagnostics.error("bind", text("this toggle has no field to show"), at, help)
    if action is None and argument:
        reader.diagnostics.error("bind", text('"open" takes no argument'), argument, text("remove it"))
    if action is None:
        argument = fields["open"]
    elif reader.references.action(action.value, action):
        _check_argument(action, argument, reader, campaigns)
    name = action.value if action else OPEN_PAGE
    if argument and name == OPEN_PAGE:
        links.append(argument)
    return Control(
        role="switch" if toggle else "button",
        action=name,
        argument=argument.value if argument else None,
        label=reader.references.page_string(label.value, label, reader.within) if label else None,
        enabled=reader.condition(fields.get("enabled")),
        checked=reader.condition(fields.get("checked")),
        keys=read_keys(fields.get("key"), reader.diagnostics),
    )


def _check_argument(action: Node, argument: Node | None, reader: StyleReader, campaigns: Collection[str]) -> None:
    vocabulary = reader.references.vocabulary
    wanted = vocabulary.actions[action.value]
    if argument is None:
        items = vocabulary.lists.get(reader.within or "")
        from_item = items.value if items else None
        if wanted not in (None, from_item):
            message = text('"{action}" needs to know which {wanted}', action=action.value, wanted=wanted)
            reader.diagnostics.error("bind", message, action, text('add "argument"'))
        return
    value = argument.value
    if wanted is None:
        help = text("remove it: this action takes none")
    elif wanted == "campaign" and value not in campaigns:
        help = did_you_mean(str(value), campaigns)
    elif wanted == "digit" and value not in range(10):
        help = text("write a digit from 0 to 9")
    elif wanted == "chapter" and not (isinstance(value, int) and value >= 1):
        help = text("write a chapter's number, counting from 1")
    elif wanted == "level" and not (isinstance(value, int) and value >= 1):
        help = text("write a level's number, counting from 1")
    else:
        return
    message = text('"{action}" cannot take the argument "{value}"', action=action.value, value=value)
    reader.diagnostics.error("bind", message, argument, help)
