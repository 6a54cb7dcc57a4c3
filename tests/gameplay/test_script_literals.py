"""The literals and imports of TypeScript."""

import random

import pytest

from gspc import library
from gspc.documents.script_imports import imports_of
from gspc.documents.script_literals import literals_of, locate


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("""if (/['"`]/.test(x)) look.color('a');""", [("a", "look.color")]),
        ("""if (x) /'/.test(y); f('a'); /* ' */""", [("a", None)]),
        ("x = a! / f('a') / n++ / f('b') / 2;", [("a", None), ("b", None)]),
        ("this.look()!.number(/* it's */ (busy(1, 2) ? 'a' : 'b'), 'c')", [
            ("a", "look.number"), ("b", "look.number"), ("c", None),
        ]),
        ("context?.text(`a.${{ b: `${f('c')}` }.b}.d`)", [("a.*.d", "context.text"), ("*", None), ("c", None)]),
        ("p.sprite('a/' + n + '.b')", [("a/*", "p.sprite"), ("*.b", "p.sprite")]),
        ("p\n  .sprite ((x ? 'a' : 'b') + n)", [("a*", "p.sprite"), ("b*", "p.sprite")]),
        ("look.color(x === 'a' || 'b' != x ? 'c' : T['d']); ", [("c", "look.color"), ("d", None)]),
        ("switch (x) { case 'e': f('a'); }", [("a", None)]),
    ],
)  # fmt: skip
def test_literals_are_found_with_their_calls(source, expected):
    assert [("*".join(found.parts), found.call and ".".join(found.call)) for found in literals_of(source)] == expected


def test_every_form_of_import_is_found_and_nothing_that_looks_like_one():
    source = """
        // import a from 'no'
        const said = `${`from 'no'`}`; Array.from('no'); x.require('no'); if (x) /'/.test(y);
        import type { A } from /* here */ "1"; export type * from '2'; import '3'; const later = import('4');
        type B = import('5').B[]; import c = require('6'); require('7');
    """
    assert [item.name for item in imports_of(source)] == list("1234567")


def test_a_place_is_counted_in_characters(tmp_path):
    source = "// 六角\nf('😀', '名字');"
    last = literals_of(source)[-1]
    at = locate(tmp_path, source, last.start, last.end)
    assert (at.line, at.column, at.length, at.excerpt) == (2, 8, 4, "f('😀', '名字');")


def test_faulty_source_is_left_for_the_bundler_to_report():
    whole, chance = (library.GAMEPLAYS / "tap_blast" / "view.ts").read_text(encoding="utf-8")[:3000], random.Random(1)
    for _ in range(100):
        source = "".join(chance.choice("'`(.)字\\/") if chance.random() < 0.01 else char for char in whole)
        assert all(source[found.start] in "'\"`" for found in literals_of(source))
