import pytest

from nonoroom.app.limits import SettingError, puzzle_limits
from nonoroom.puzzle.limits import DEFAULT_LIMITS, PuzzleLimits


def test_unset_and_empty_settings_keep_their_defaults():
    assert puzzle_limits({"NONOROOM_MAX_COLOURS": ""}) == DEFAULT_LIMITS


def test_a_setting_changes_its_own_limit():
    assert puzzle_limits({"NONOROOM_MAX_SOLVE_SIDE": " 2000 "}) == PuzzleLimits(max_solve_side=2000)


@pytest.mark.parametrize("value", ["0", "-1", "8MB", "1.5", "²", "9" * 5000])
def test_a_bad_value_names_the_setting(value):
    with pytest.raises(SettingError, match="NONOROOM_MAX_PUZZLE_BYTES must be a whole number"):
        puzzle_limits({"NONOROOM_MAX_PUZZLE_BYTES": value})
