import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gspc.bake.atlas.layout import lay_out

SIDES = st.integers(1, 64)


@given(st.lists(st.tuples(SIDES, SIDES), max_size=40), st.integers(0, 5), st.integers(64, 200), st.booleans())
def test_every_rectangle_lies_once_on_a_tight_page_and_keeps_its_distance(sizes, padding, max_size, rotate):
    pages = lay_out(sizes, padding=padding, max_size=max_size, rotate=rotate)

    assert sorted(index for page in pages for index in page.placements) == list(range(len(sizes)))
    for page in pages:
        boxes = []
        for index, (x, y, rotated) in page.placements.items():
            assert rotate or not rotated
            width, height = sizes[index][::-1] if rotated else sizes[index]
            boxes.append((x, y, x + width, y + height))
        assert min(min(box) for box in boxes) == 0
        assert max(box[2] for box in boxes) == page.width <= max_size
        assert max(box[3] for box in boxes) == page.height <= max_size
        for a, b in combinations(boxes, 2):
            assert max(b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3]) >= padding


def test_padding_is_not_spent_on_the_edge_of_the_page():
    (page,) = lay_out([(31, 31)] * 4, padding=2, max_size=64, rotate=False)
    assert (page.width, page.height) == (64, 64)


def test_the_last_page_shrinks():
    pages = lay_out([(64, 64)] * 5, padding=0, max_size=128, rotate=False)
    assert [(page.width, page.height) for page in pages] == [(128, 128), (64, 64)]


def test_turning_saves_a_page():
    sizes = [(100, 50), (50, 100)]
    assert len(lay_out(sizes, padding=0, max_size=100, rotate=False)) == 2
    assert len(lay_out(sizes, padding=0, max_size=100, rotate=True)) == 1


def test_nothing_is_turned_to_save_next_to_no_room():
    source = random.Random(0)
    sizes = [(source.randint(8, 40), source.randint(8, 40)) for _ in range(600)]
    pages = lay_out(sizes, padding=2, max_size=512, rotate=True)
    assert [any(place.rotated for place in page.placements.values()) for page in pages] == [False, False]


@pytest.mark.parametrize("rotate", [False, True])
def test_mixed_sizes_leave_little_room_unused(rotate):
    source = random.Random(1)
    sizes = [(source.randint(8, 120), source.randint(8, 120)) for _ in range(400)]
    pages = lay_out(sizes, padding=0, max_size=1024, rotate=rotate)
    assert sum(w * h for w, h in sizes) / sum(page.width * page.height for page in pages) > 0.95


def test_a_page_of_powers_of_two_is_the_smallest_that_holds_all():
    (page,) = lay_out([(30, 30)] * 8, padding=2, max_size=2048, rotate=True, power_of_two=True)
    assert (page.width, page.height) == (128, 64)


def test_a_rectangle_that_must_stay_upright_does():
    (page,) = lay_out([(50, 100), (100, 50)], padding=0, max_size=100, rotate=True, upright={1})
    assert [page.placements[index].rotated for index in (0, 1)] == [True, False]
