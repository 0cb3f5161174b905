import pytest

from nonoroom.solver.deadline import Deadline, OutOfTime


def test_time_spent_paused_does_not_count():
    now = 100
    deadline = Deadline(5, lambda: now)
    now += 4
    with deadline.paused():
        now += 60
    deadline.check()
    assert deadline.elapsed == 4
    now += 1
    with pytest.raises(OutOfTime):
        deadline.check()
