import random
from statistics import fmean

import pytest

from shopgym.evaluator.reports.statistics import difference_interval, pass_k, rate_interval


def test_single_episodes_give_the_textbook_intervals():
    assert rate_interval([1] * 81 + [0] * 182) == pytest.approx((0.2552, 0.3663), abs=1e-4)  # Agresti-Coull
    assert difference_interval([1] * 12 + [-1] * 2 + [0] * 36) == pytest.approx((0.0509, 0.3337), abs=1e-4)
    assert rate_interval([]) == (0, 1) and rate_interval([0])[0] == 0 and rate_interval([1])[1] == 1


def test_it_takes_six_losses_to_show_a_regression_as_in_the_exact_sign_test():
    assert [difference_interval([-1] * lost + [0] * 200)[1] < 0 for lost in (0, 5, 6)] == [False, False, True]


def test_pass_k_by_hand():
    outcomes = [[True, True, False], [True, True, True], [False]]
    assert [pass_k(outcomes, k) for k in (1, 2, 3, 4)] == [pytest.approx(5 / 9), pytest.approx(2 / 3), 0.5, None]


@pytest.mark.parametrize(("tasks", "repeats"), [(10, 1), (10, 8), (40, 3)])
@pytest.mark.parametrize("shape", [(0.2, 0.2), (4, 4), (0.3, 2.7)], ids=["all or nothing", "alike", "hard"])
def test_intervals_cover_the_truth_however_alike_the_repeats_are(tasks, repeats, shape):
    draw, truth = random.Random(1), shape[0] / sum(shape)
    covered = alarms = 0
    for _ in range(1500):
        chances = [draw.betavariate(*shape) for _ in range(tasks)]
        first, second = ([fmean(draw.random() < one for _ in range(repeats)) for one in chances] for _ in range(2))
        low, high = rate_interval(first)
        covered += low <= truth <= high
        low, high = difference_interval([b - a for a, b in zip(first, second, strict=True)])
        alarms += not low <= 0 <= high
    assert covered >= 0.91 * 1500 and alarms <= 0.06 * 1500
