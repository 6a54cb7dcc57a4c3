"""A small project around the blank starter's gameplay, which each test then changes."""

import json
import shutil

import pytest

from support.cli import REPOSITORY, gspc

BLANK = REPOSITORY / "templates" / "starters" / "blank"

SETTINGS = """\
version: 1
id: small
title: Small
entry: page.play
gameplay: blank
campaigns:
  - id: main
    title: campaign.main
    levels: levels
"""


class Project:
    def __init__(self, root):
        self.root = root

    def edit(self, name, old, new):
        source = (self.root / name).read_text(encoding="utf-8")
        assert old in source
        self.write(name, source.replace(old, new, 1))

    def append(self, name, more):
        self.write(name, (self.root / name).read_text(encoding="utf-8") + more)

    def write(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (self.root / name).write_text(text, encoding="utf-8")

    def place(self, name, written):
        """`file:line:column` of the first place where `written` stands."""
        source = (self.root / name).read_text(encoding="utf-8")
        before = source[: source.index(written)].split("\n")
        return f"{name}:{len(before)}:{len(before[-1]) + 1}"

    def run(self, *arguments, **options):
        return gspc(*arguments, cwd=self.root, **options)


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path / "small game")
    shutil.copytree(BLANK / "gameplay", made.root / "gameplay")
    shutil.copy(BLANK / "rules.pgs.json", made.root)
    made.write("game.yaml", SETTINGS)
    made.write("levels/1.json", {"id": "pair", "rows": ["o.", ".o"]})
    return made
