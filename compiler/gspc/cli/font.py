"""`gspc font`: cuts fonts down to the characters of a text."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gspc.cli.options import force_option
from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostics, Location, fail, plural, text

if TYPE_CHECKING:
    from gspc.bake.fonts.subset import Subset

_FORMATS = ("ttf", "woff2", "bmfont")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _formats(_context: click.Context, _option: click.Parameter, listed: str) -> list[str]:
    formats = list(dict.fromkeys(name.strip().lower() for name in listed.split(",")))
    for name in formats:
        if name not in _FORMATS:
            problem = text('"{name}" is not a format; use ttf, woff2 or bmfont, with commas between.', name=name)
            raise click.BadParameter(str(problem))
    return formats


@click.command("font")
@click.argument("fonts", metavar="FONT...", nargs=-1, required=True, type=_FILE)
@click.option(
    "--text-file", "text_files", required=True, multiple=True, type=_FILE, help="Text to cover; may be repeated."
)
@click.option(
    "--format", "formats", default="ttf,woff2", show_default=True, callback=_formats, help="Of ttf, woff2 and bmfont."
)
@click.option("--weight", type=click.IntRange(1, 1000), default=400, show_default=True, help="For variable fonts.")
@click.option("--family", help="The subset's family name.  [default: the first font's and the weight, with no spaces]")
@click.option("--size", type=click.IntRange(8, 512), default=60, show_default=True, help="Of a bmfont, in pixels.")
@click.option("--name", help="Names the files, so that several weights can share a folder.  [default: FONT-subset]")
@click.option("--allow-missing", is_flag=True, help="Only warn of characters that no font has.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The output folder.")
@force_option
def command(
    fonts: tuple[Path, ...],
    text_files: tuple[Path, ...],
    formats: list[str],
    weight: int,
    family: str | None,
    size: int,
    name: str | None,
    allow_missing: bool,
    out: Path,
    force: bool,
) -> None:
    """Make one subset of FONT (TTF, OTF, TTC, WOFF or WOFF2). Later fonts fill the gaps of earlier ones."""
    from gspc.bake.fonts.bundle import font_files
    from gspc.bake.fonts.coverage import printable, report_missing
    from gspc.bake.fonts.subset import subset_font
    from gspc.read.fonts import read_characters, read_font
    from gspc.write.writer import write_output

    with reporting() as diagnostics:
        places = read_characters(text_files, diagnostics)
        characters = printable(places)
        if not characters:
            help = text("put the text that the font must show in it")
            fail("no-text", text("this file holds no characters"), Location(text_files[0]), help)
        sources = [read_font(path) for path in fonts]
        subset = subset_font(sources, characters, weight=weight, family=family)
        report_missing(subset.missing, places, diagnostics, "warning" if allow_missing else "error")
        _warn_of_terms(subset, family, diagnostics)
        diagnostics.stop_on_errors()
        stem = re.sub(r"[^\w-]+", "-", name or f"{fonts[0].stem}-subset")
        files = font_files(subset, stem, formats, characters, size)
        # An owner per font, so that several subsets can share one folder.
        write_output(out, files, owner=f"font {stem}", force=force, diagnostics=diagnostics)
    for path, share in zip(fonts, subset.shares, strict=True):
        click.echo(text("{characters} from {file}", characters=plural(share, "character"), file=path.name))
    click.echo(text("family {family}, weight {weight}", family=subset.family, weight=subset.weight))
    if subset.reserved and not family:
        click.echo(
            text('renamed, because its licence reserves "{name}"; --family chooses a name', name=subset.reserved)
        )
    for file, content in files.items():
        click.echo(text("{file}  {size} kB", file=file, size=f"{len(content) / 1000:,.1f}"))


def _warn_of_terms(subset: "Subset", family: str | None, diagnostics: Diagnostics) -> None:
    if family and subset.reserved:
        message = text('a licence reserves the name "{name}", so a subset may not use it', name=subset.reserved)
        diagnostics.warning("font-licence", message, None, text("give --family another name, or leave it out"))
    for path in subset.restricted:
        message = text("this font is marked as not to be embedded or subset")
        help = text("make sure that your licence allows it, or use another font")
        diagnostics.warning("font-licence", message, Location(path), help)
