"""Works out which characters a game can show in each weight, and warns of what it defines and never uses."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from gspc.diagnostics import Diagnostics, Located, did_you_mean, text
from gspc.documents import Node
from gspc.model.design import Direction
from gspc.model.game import Usage
from gspc.model.gameplay import Campaign
from gspc.model.ui import Feedback, Page, Widget
from gspc.read.references import References
from gspc.read.script_names import ScriptStrings
from gspc.read.strings import literal_text, places_in
from gspc.tokens import Token

_DIGITS = "0123456789"
_ANY_NUMBER = _DIGITS + "-."
"""The shell counts in whole numbers, but a gameplay's may be negative or fractional."""

_Shown = Iterator[tuple[str, Located | None]]


class _Characters:
    def __init__(
        self, settings: Node, campaigns: Sequence[Campaign], notices: Collection[str], references: References
    ) -> None:
        self._settings = settings
        self._campaigns = campaigns
        self._notices = notices
        self._references = references

    def of_string(self, key: str, filling: frozenset[str] = frozenset()) -> _Shown:
        string = self._references.strings[key]
        yield literal_text(string.value), string
        for name in set(places_in(string.value)) - filling:
            yield from self._of_field(name, filling | {name})

    def _of_field(self, name: str, filling: frozenset[str]) -> _Shown:
        designs = self._references.designs
        if name == "game.title":
            yield self._settings["title"].value, self._settings["title"]
        elif name in ("campaign.title", "item.title"):
            for campaign in self._campaigns:
                yield from self.of_string(campaign.title, filling)
        elif name == "level.name":
            yield from self._of_levels("name")
        elif name == "notice.text":
            yield from self._of_levels("lesson")
            for key in sorted(self._notices):
                yield from self.of_string(key, filling)
        elif name == "settings.design":
            yield from ((design.name, design.node) for design in designs)
        elif name == "settings.theme":
            yield from ((theme.name, design.node) for design in designs for theme in design.themes)
        else:
            of_shell = name in self._references.vocabulary.fields_within("levels") and not name.startswith("play.")
            yield _DIGITS if of_shell else _ANY_NUMBER, None

    def _of_levels(self, field: str) -> _Shown:
        nodes = (level.node.get(field) for campaign in self._campaigns for level in campaign.levels)
        return ((node.value, node) for node in nodes if node)


def find_usage(
    settings: Node,
    pages: Iterable[Page],
    feedback: Iterable[Feedback],
    campaigns: Sequence[Campaign],
    scripts: ScriptStrings,
    references: References,
) -> Usage:
    notices = scripts.notices | {unit.notice for unit in feedback if unit.notice}
    finder = _Characters(settings, campaigns, notices, references)
    labels = {label for page in pages for label in _labels(page.root, (), ("regular",))}
    characters: dict[str, dict[str, Located | None]] = {"regular": {}, "bold": {}}
    for key, weight in sorted(labels | {(key, "bold") for key in scripts.painted}):
        for shown, at in finder.of_string(key):
            characters[weight] = dict.fromkeys(shown.replace("\n", ""), at) | characters[weight]
    for shown, at in (*scripts.verbatim.items(), (_ANY_NUMBER if scripts.paints_text else "", None)):
        characters["bold"] = dict.fromkeys(shown, at) | characters["bold"]
    return Usage(
        tokens=frozenset(references.used_tokens),
        sprites=frozenset(references.used_sprites).union(*(design.art_sprites for design in references.designs)),
        sounds=frozenset(references.used_sounds),
        strings=frozenset(references.used_strings),
        characters=characters,
    )


def _labels(widget: Widget, keys: Sequence[str], weights: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each string that a label can show, with each weight that it can have."""

    def possible(name: str, inherited: Sequence[str]) -> list[str]:
        return [*widget.possible(name), *(() if name in widget.style.values else inherited)]

    keys, weights = possible("text", keys), possible("weight", weights)
    if widget.kind == "label":
        yield from ((key, weight) for key in keys for weight in weights)
    for child in widget.children:
        yield from _labels(child, keys, weights)


def warn_of_unused_strings(strings: Mapping[str, Node], usage: Usage, diagnostics: Diagnostics) -> None:
    for key in strings.keys() - usage.strings:
        message = text('nothing uses the string "{key}", so it is not shipped', key=key)
        diagnostics.warning("unused-string", message, strings[key].key_location, text("use it on a page, or delete it"))


def warn_of_unused_tokens(settings: Node, references: References, usage: Usage, diagnostics: Diagnostics) -> None:
    """Only of the game's own: a direction or an imported library serves many games, and each uses a part of it."""
    tables = [(design, theme.tokens) for design in references.designs for theme in design.themes]
    used = set(usage.tokens).union(*(design.art_tokens for design in references.designs))
    waiting = list(used)
    while waiting:
        name = waiting.pop()
        aliased = {other for _, tokens in tables if name in tokens for other in tokens[name].references} - used
        used |= aliased
        waiting += aliased
    root, imported = settings.document.path.parent, settings.value.get("tokens", {})
    unused = {
        token.origin.location: name
        for design, tokens in tables
        for name, token in tokens.items()
        if name not in used and name.partition(".")[0] not in imported and _is_games_own(token, root, design)
    }
    for at, name in unused.items():
        help = did_you_mean(name, used, text("use it on a page or in the gameplay, or delete it"))
        diagnostics.warning("unused-token", text('nothing uses the token "{name}"', name=name), at, help)


def _is_games_own(token: Token, root: Path, design: Direction) -> bool:
    folders = token.origin.document.path.parents
    return (root / "design" in folders or root / "gameplay" in folders) and design.folder not in folders
