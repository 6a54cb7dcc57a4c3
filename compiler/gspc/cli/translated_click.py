"""Has click speak the user's language, in usage errors and `--help`. Imported only when that is not English."""

import re
from collections.abc import Iterable

import click

from gspc.diagnostics import language
from gspc.diagnostics.render import display_width, padded

_UNBREAKABLE = re.compile(r"\s*[（“]*(?:\[[^]]{1,24}\]|[!-~]+|\S)[，。；：、？！）”]*")
"""A short remark in brackets, a Latin word or one other character, with the punctuation that clings to it."""


def translate_click() -> None:
    """click words everything through gettext, which reads only the environment and compiled catalogues."""
    for module in (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=_gettext, ngettext=_ngettext)
    click.Command.context_class = _Context


def _gettext(english: str) -> str:
    return language.catalogue(language.current(), "click").get(english, english)


def _ngettext(one: str, many: str, count: int) -> str:
    return _gettext(one if count == 1 else many)


class _Context(click.Context):
    def get_help(self) -> str:
        command = self.command
        _translate(command)
        if isinstance(command, click.Group):
            for subcommand in filter(None, (command.get_command(self, name) for name in command.list_commands(self))):
                _translate(subcommand)
        formatter = _WideFormatter(width=self.terminal_width, max_width=self.max_content_width)
        command.format_help(self, formatter)
        return formatter.getvalue().rstrip("\n")


def paragraphs(help: str | None) -> list[str]:
    """The catalogue's keys for a docstring, which do not depend on where its lines break."""
    return [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", help or "") if paragraph.strip()]


def _translate(command: click.Command) -> None:
    command.help = _translated(command.help)
    # click would look for the first sentence by spaces and full stops.
    command.short_help = _translated(command.short_help) or re.split(r"(?<=。)|\n", command.help)[0]
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            parameter.help = _translated(parameter.help)


def _translated(help: str | None) -> str:
    return "\n\n".join(map(language.translate, paragraphs(help)))


def wrap(paragraph: str, width: int) -> list[str]:
    lines = [""]
    for piece in _UNBREAKABLE.findall(paragraph):
        if lines[-1] and display_width(lines[-1] + piece) > width:
            lines.append(piece.lstrip())
        else:
            lines[-1] += piece
    return lines


class _WideFormatter(click.HelpFormatter):
    """click breaks lines at spaces and counts characters. Chinese has no spaces, and takes two columns a character."""

    def write_text(self, text: str) -> None:
        for index, paragraph in enumerate(paragraphs(text)):
            if index:
                self.write_paragraph()
            self._write_lines("", 0, paragraph)

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        rows = list(rows)
        column = min(max(display_width(term) for term, _ in rows), col_max) + col_spacing
        for term, meaning in rows:
            fits = display_width(term) + col_spacing <= column
            if not fits:
                self._write_lines(term, 0, "")
            if fits or meaning:
                self._write_lines(term if fits else "", column, meaning)

    def _write_lines(self, term: str, column: int, paragraph: str) -> None:
        for index, line in enumerate(wrap(paragraph, self.width - self.current_indent - column)):
            self.write(f"{' ' * self.current_indent}{padded('' if index else term, column)}{line}".rstrip() + "\n")
