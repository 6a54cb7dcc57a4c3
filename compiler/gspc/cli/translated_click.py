"""Has click speak the user's language. Imported only when that is not English."""

import click

from gspc.diagnostics import language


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
        from gspc.cli.translated_help import translated_help

        return translated_help(self)
