"""`gspc atlas`: packs a folder of pictures."""

import math
from pathlib import Path

import click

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
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The output folder.")
@click.option("--force", is_flag=True, help="Replace output files that were edited by hand.")
def command(
    folder: Path, padding: int, max_size: int, rotate: bool, trim: bool, scale: float, out: Path, force: bool
) -> None:
    """Pack the PNG, JPEG and SVG files below FOLDER into atlas pages.

    Each page is a .png, a Cocos .plist and a .json in TexturePacker's hash format.
    """
    from gspc.bake.atlas import bake_atlas, plist, texture_packer_json
    from gspc.read.assets import read_sprites
    from gspc.write.writer import write_output

    if math.isnan(scale):  # FloatRange lets "nan" through.
        raise click.BadParameter("nan is not a number.", param_hint="'--scale'")
    if out.resolve() == folder.resolve():
        raise click.BadParameter("the next run would pack these pages too; name another folder.", param_hint="'--out'")
    with reporting() as diagnostics:
        sprites = read_sprites(folder, diagnostics, skip=out)
        if not sprites and not diagnostics.error_count:
            help = text("name a folder that holds PNG, JPEG or SVG files")
            fail("no-sprites", text("there are no pictures here"), Location(folder), help)
        atlas = bake_atlas(
            sprites, diagnostics, scale=scale, padding=padding, max_size=max_size, rotate=rotate, trim=trim
        )
        diagnostics.stop_on_errors()
        files = {}
        for page in atlas.pages:
            files[f"{page.name}.png"] = page.png
            files[f"{page.name}.plist"] = plist(page)
            files[f"{page.name}.json"] = texture_packer_json(page)
        write_output(out, files, owner="atlas", force=force)
    for page in atlas.pages:
        click.echo(
            f"{page.name}.png  {page.width} × {page.height}  {plural(len(page.frames), 'sprite')}  "
            f"{page.occupancy:.1%} full  {len(page.png) / 1000:,.1f} kB"
        )
