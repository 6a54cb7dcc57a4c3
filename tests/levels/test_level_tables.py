import openpyxl
import pytest

from support.levels import change, exported, levels

HEADINGS = ["ID", "Name", "goal score", "moves", "stars.two", "stars.three", "board", "# 备注"]
LEVELS = [
    {
        "id": "1",
        "name": "2048",
        "goalScore": 1200,
        "moves": 8,
        "stars": {"two": 1, "three": 2},
        "board": ["112", "1.2"],
    },
    {"id": "2", "goalScore": 50, "board": [[1, 1], [2, 2]]},
]


@pytest.fixture
def workbook(planned):
    change(planned / "game.yaml", " plan: plan.yaml,", "")
    (planned / "levels").mkdir()
    (planned / "levels" / "~$关卡.xlsx").write_bytes(b"left by Excel")

    def save(*rows):
        book = openpyxl.Workbook()
        book.active.title = "第一章"
        for row in (["点点消关卡表"], *rows):
            book.active.append(row)
        book.save(planned / "levels" / "关卡.xlsx")
        return planned

    return save


def test_cells_take_the_types_that_the_schema_wants(workbook):
    first = [1, 2048, "1,200", "８", 1, 2.0, "112\n1.2", "简单"]
    assert exported(workbook(HEADINGS, first, [], [2, None, 50, None, None, None, "【【1，1】，【2，2】】"])) == LEVELS


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([["id", "moves"], ["a", "八"]], '第一章!B3: error[schema]: "moves" is "八"; it must be a whole number'),
        ([["id", "movs"], ["a", 3]], '第一章!B2: error[schema]: "movs" is not a field of a level'),
        ([["id", "moves"], [None, 3]], '第一章!A3: error[schema]: this document lacks "id"'),
        ([["id", "board"], ["a", "[[1, 2]"]], "第一章!B3: error[syntax]"),
        ([["id", "stars", "stars.two"], ["a"]], "第一章!C2: error[table]: two columns fill the same field"),
        ([["id"], ["a"], ["a"]], '第一章!A4: error[duplicate]: the id "a" is used twice'),
        ([["id", "moves", "board"], ["a", 2, "11;111"]], "第一章!C3: error[level]"),
    ],
)
def test_a_fault_names_its_sheet_and_cell(workbook, rows, complaint):
    assert f"关卡.xlsx:{complaint}" in levels("verify", workbook(*rows), status=1).stderr


def test_a_last_level_that_is_named_like_a_sum_and_has_no_number_is_not_lost(workbook):
    root = workbook(["id", "board"], ["a", "112;122"], ["total", "121;211"])
    assert "named as a sum, but does not add up" in levels("export", root, status=1).stderr
