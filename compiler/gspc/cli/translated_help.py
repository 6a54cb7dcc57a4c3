"""Words `--help` in the user's language, and lays it out."""

import re
from collections.abc import Iterable

import click

from gspc.diagnostics.language import translate
from gspc.diagnostics.render import display_width, padded

_UNBREAKABLE = re.compile(r"\s*[（“]*(?:\[[^]]{1,24}\]|[!-~]+|\S)[，。；：、？！）”]*")
"""A short remark in brackets, a Latin word or one other character, with the punctuation that clings to it."""


def paragraphs(help: str | None) -> list[str]:
    """The catalogue's keys for a docstring, which do not depend on where its lines break."""
    return [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", help or "") if paragraph.strip()]


def translated_help(context: click.Context) -> str:
    command = context.command
    _translate(command)
    if isinstance(command, click.Group):
        for subcommand in filter(None, (command.get_command(context, name) for name in command.list_commands(context))):
            _translate(subcommand)
    formatter = _WideFormatter(width=context.terminal_width, max_width=context.max_content_width)
    command.format_help(context, formatter)
    return formatter.getvalue().rstrip("\n")


def _translate(command: click.Command) -> None:
    command.help = _translated(command.help)
    # click would look for the first sentence by spaces and full stops.
    command.short_help = _translated(command.short_help) or re.split(r"(?<=。)|\n", command.help)[0]
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            parameter.help = _translated(parameter.help)


def _translated(help: str | None) -> str:
    return "\n\n".join(map(translate, paragraphs(help)))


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
