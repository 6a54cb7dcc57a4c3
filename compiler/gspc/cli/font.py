"""`gspc font`: cuts fonts down to the characters of a text."""

import re
from pathlib import Path

import click

from gspc.cli.options import force_option
from gspc.cli.reporting import plural, reporting
from gspc.diagnostics import Location, fail, text

_FORMATS = ("ttf", "woff2")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _formats(_context: click.Context, _option: click.Parameter, listed: str) -> list[str]:
    formats = list(dict.fromkeys(name.strip().lower() for name in listed.split(",")))
    for name in formats:
        if name not in _FORMATS:
            raise click.BadParameter(f'"{name}" is not a format; use ttf, woff2 or ttf,woff2.')
    return formats


@click.command("font")
@click.argument("fonts", metavar="FONT...", nargs=-1, required=True, type=_FILE)
@click.option(
    "--text-file", "text_files", required=True, multiple=True, type=_FILE, help="Text to cover; may be repeated."
)
@click.option("--format", "formats", default="ttf,woff2", show_default=True, callback=_formats, help="What to write.")
@click.option("--weight", type=click.IntRange(1, 1000), default=400, show_default=True, help="For variable fonts.")
@click.option("--family", help="The subset's family name.  [default: the first font's]")
@click.option("--allow-missing", is_flag=True, help="Only warn of characters that no font has.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The output folder.")
@force_option
def command(
    fonts: tuple[Path, ...],
    text_files: tuple[Path, ...],
    formats: list[str],
    weight: int,
    family: str | None,
    allow_missing: bool,
    out: Path,
    force: bool,
) -> None:
    """Make one subset of FONT (TTF, OTF, TTC, WOFF or WOFF2). Later fonts fill the gaps of earlier ones."""
    from gspc.bake.fonts.coverage import printable, report_missing
    from gspc.bake.fonts.subset import subset_font
    from gspc.bake.fonts.woff2 import to_woff2
    from gspc.read.assets import read_characters, read_font
    from gspc.write.writer import write_output

    with reporting() as diagnostics:
        places = read_characters(text_files, diagnostics)
        if not printable(places):
            help = text("put the text that the font must show in it")
            fail("no-text", text("this file holds no characters"), Location(text_files[0]), help)
        subset = subset_font([read_font(path) for path in fonts], "".join(places), weight=weight, family=family)
        report_missing(subset.missing, places, diagnostics, "warning" if allow_missing else "error")
        diagnostics.stop_on_errors()
        stem = re.sub(r"[^\w-]+", "-", fonts[0].stem) + "-subset"
        files = {f"{stem}.{name}": to_woff2(subset.ttf) if name == "woff2" else subset.ttf for name in formats}
        # An owner per font, so that several subsets can share one folder.
        write_output(out, files, owner=f"font {stem}", force=force, diagnostics=diagnostics)
    for path, share in zip(fonts, subset.shares, strict=True):
        click.echo(f"{plural(share, 'character')} from {path.name}")
    for name, content in files.items():
        click.echo(f"{name}  {subset.family}, weight {subset.weight}  {len(content) / 1000:,.1f} kB")
