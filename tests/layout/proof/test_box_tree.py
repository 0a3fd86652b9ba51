from hypothesis import given
from hypothesis import strategies as st

from layout.marks import Rect
from layout.proof.box_tree import BoxTree

boxes = st.builds(Rect, *[st.integers(0, 40)] * 2, *[st.integers(1, 12)] * 2)


def squares(box):
    return {(x, y) for x in range(box.x, box.right) for y in range(box.y, box.bottom)}


@given(st.lists(boxes, min_size=40, max_size=80), boxes)
def test_it_finds_the_boxes_that_share_a_square(held, wanted):
    tree = BoxTree([(box, number) for number, box in enumerate(held)])
    expected = [number for number, box in enumerate(held) if squares(box) & squares(wanted)]
    assert sorted(tree.meeting(wanted)) == expected
