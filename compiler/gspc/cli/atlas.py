"""`gspc atlas`: packs a folder of pictures."""

import json
import math
import re
from pathlib import Path

import click

from gspc.cli.options import force_option
from gspc.cli.reporting import plural, reporting
from gspc.diagnostics import Location, fail, text

_LARGEST_PAGE = 8192


@click.command("atlas")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--padding", type=click.IntRange(0, 256), default=2, show_default=True, help="The gap between sprites.")
@click.option(
    "--max-size", type=click.IntRange(1, _LARGEST_PAGE), default=2048, show_default=True, help="A page's longest side."
)
@click.option("--rotate/--no-rotate", default=True, show_default=True, help="Turn sprites where that packs better.")
@click.option("--trim/--no-trim", default=True, show_default=True, help="Cut off transparent margins.")
@click.option("--scale", type=click.FloatRange(0.01, 64), default=1, show_default=True, help="Enlarges SVGs only.")
@click.option("--name", default="atlas", show_default=True, help="Names the pages, so that atlases can share a folder.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The output folder.")
@force_option
def command(
    folder: Path, padding: int, max_size: int, rotate: bool, trim: bool, scale: float, name: str, out: Path, force: bool
) -> None:
    """Pack the PNG, JPEG and SVG files below FOLDER into atlas pages.

    Each page is a .png, a Cocos .plist and a .json in TexturePacker's hash format.
    """
    from gspc.bake.atlas import bake_atlas, plist, texture_packer_json
    from gspc.read.assets import read_sprites
    from gspc.write.writer import write_output

    if math.isnan(scale):  # FloatRange lets "nan" through.
        raise click.BadParameter("nan is not a number.", param_hint="'--scale'")
    if not re.fullmatch(r"\w[\w-]*", name):
        raise click.BadParameter('use letters, digits, "-" and "_".', param_hint="'--name'")
    if out.resolve() == folder.resolve():
        raise click.BadParameter("the next run would pack these pages too; name another folder.", param_hint="'--out'")
    with reporting() as diagnostics:
        sprites = read_sprites(folder, diagnostics, skip=out)
        if not sprites and not diagnostics.error_count:
            help = text("name a folder that holds PNG, JPEG or SVG files")
            fail("no-sprites", text("there are no pictures here"), Location(folder), help)
        atlas = bake_atlas(
            sprites, diagnostics, scale=scale, padding=padding, max_size=max_size, rotate=rotate, trim=trim, stem=name
        )
        diagnostics.stop_on_errors()
        files = {}
        for page in atlas.pages:
            files[f"{page.name}.png"] = page.png
            files[f"{page.name}.plist"] = plist(page)
            files[f"{page.name}.json"] = texture_packer_json(page)
        earlier = _frame_names(out / f"{name}.json")
        write_output(
            out, files, owner="atlas" if name == "atlas" else f"atlas {name}", force=force, diagnostics=diagnostics
        )
        if earlier and earlier.isdisjoint(frame.name + frame.suffix for page in atlas.pages for frame in page.frames):
            help = text("to keep both in one folder, pack each again with a --name of its own")
            message = text("this replaced an atlas of other sprites")
            diagnostics.warning("output-shared", message, Location(out / f"{name}.json"), help)
    for page in atlas.pages:
        click.echo(
            f"{page.name}.png  {page.width} × {page.height}  {plural(len(page.frames), 'sprite')}  "
            f"{page.occupancy:.1%} full  {len(page.png) / 1000:,.1f} kB"
        )


def _frame_names(table: Path) -> set[str]:
    """The sprites of a page that is already there. Whatever else stands in its place is for the writer to judge."""
    try:
        return set(json.loads(table.read_bytes())["frames"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return set()
