import pytest
from hypothesis import given
from hypothesis import strategies as st

from playtest import intervals
from playtest.report.figures import Chart, ChartPoint, FigureRow, Section, number_axis, share_axis
from playtest.report.page import page
from playtest.report.text_charts import text_point


@given(st.integers(1, 500).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))))
def test_wilsons_ends_are_the_rates_that_a_score_test_just_accepts(sample):
    wins, games = sample
    rate, low, high = intervals.wilson(wins, games)
    assert 0 <= low <= rate <= high <= 1
    assert low < high
    for end in (low, high):
        assert (rate - end) ** 2 == pytest.approx(1.959964**2 * end * (1 - end) / games, abs=1e-7)


def test_no_wins_in_ten_still_allows_a_quarter():
    assert intervals.wilson(0, 10) == pytest.approx((0, 0, 3.8415 / 13.8415), abs=1e-4)


def test_a_change_in_rate():
    # 0/10 reaches up 0.2775 and 10/10 reaches down as far: the change is at least 1 - 0.2775 √2.
    change = intervals.rate_change(intervals.wilson(0, 10), intervals.wilson(10, 10))
    assert change == pytest.approx((1, 0.6075, 1), abs=1e-4)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (10, 2.228), (120, 1.980)])
def test_t_agrees_with_printed_tables(freedom, t):
    assert intervals.t_value(freedom) == pytest.approx(t, abs=1e-3)


def test_a_change_in_mean():
    # Both variances are 1, so the error is √(2/3), with 4 degrees of freedom: 2.776 × 0.8165.
    change = intervals.mean_change([1, 2, 3], [5, 6, 7])
    assert change == pytest.approx((4, 4 - 2.267, 4 + 2.267), abs=1e-3)
    assert intervals.mean_change([1], [5, 6]) is None
    assert intervals.mean_change([1, 1], [5, 5]) is None


def test_spreads():
    assert intervals.spread([10, 1, 4, 2, 3]) == (1, 2, 3, 4, 10, 4)
    assert intervals.spread([7]) == (7,) * 6


def test_marks_are_drawn_where_the_axis_says():
    mark, axis = ChartPoint(0.5, 0.1, 0.75), share_axis(0.25)
    assert text_point(mark, axis) == "[  ---|----o-----     ]"
    svg = page("", [Section("", (), (Chart("", ("",), (FigureRow(("",), mark),), axis),))], "en")
    assert 'cx="50.00%"' in svg
    assert 'x1="10.00%" x2="75.00%"' in svg


@given(st.lists(st.integers(-5000, 5000), min_size=1))
def test_an_axis_holds_its_values_in_a_few_ticks(values):
    ticks = number_axis(values).ticks
    assert ticks[0][0] <= min(values) <= max(values) <= ticks[-1][0]
    assert 2 <= len(ticks) <= 7
