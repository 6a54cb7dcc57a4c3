import pytest

from gspc.bake.fonts.licences import reserved_names
from gspc.bake.fonts.names import weighted_name
from gspc.node.toolchain import package_dir


@pytest.mark.parametrize(
    ("notice", "names"),
    [
        ("(c) 2021 A (http://a.example/), with Reserved Font Name 'Source'.", ["Source"]),
        ('Copyright B,\r\nwith Reserved Font Names "Sea Sans" and “海黑”.\r\n\r\nThis "Font"', ["Sea Sans", "海黑"]),
        ("Copyright C, with Reserved Font Name Long Bars.\nCopyright D", ["Long Bars"]),
        ("Copyright C, with Reserved Font Names One, Two and Three", ["One", "Two", "Three"]),
        ("Copyright <dates>, with Reserved Font Name <Reserved Font Name>.", []),
        ('renamed to names not containing either the words "Bitstream" or the word\n"Vera".', ["Bitstream", "Vera"]),
    ],
)
def test_reserved_names_are_found_as_licences_word_them(notice, names):
    assert reserved_names([notice]) == names


def test_the_open_font_licence_itself_reserves_no_name():
    assert reserved_names([(package_dir("@fontsource-variable/nunito") / "LICENSE").read_text(encoding="utf-8")]) == []


def test_each_weight_has_a_name_of_its_own():
    assert [weighted_name("A", weight) for weight in (400, 450, 900, 1000)] == [
        "A-Regular",
        "A-450",
        "A-Black",
        "A-1000",
    ]
