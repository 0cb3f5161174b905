import subprocess
import sys
from pathlib import Path

import pytest

import nonoroom
from tests.drawing import grid
from tests.puzzle.formats.samples import CLUES, GAME_ID, LINK, NON, PICTURE

DIAGONALS = "2x2:1/1/1/1"


def test_read_takes_a_path_bytes_an_id_or_a_link(tmp_path):
    path = tmp_path / "a.non"
    path.write_bytes(NON.encode())
    for source in (path, str(path), NON.encode(), GAME_ID, LINK):
        assert nonoroom.read(source).clues == CLUES


def test_read_never_drops_the_rest_of_a_pack():
    pack = f"{GAME_ID}\n{LINK}".encode()
    assert len(nonoroom.read_all(pack)) == 2
    with pytest.raises(nonoroom.PuzzleError, match="holds 2 puzzles; use read_all"):
        nonoroom.read(pack)


def test_the_settings_limit_the_api_too(monkeypatch):
    monkeypatch.setenv("NONOROOM_MAX_SOLVE_SIDE", "5")
    with pytest.raises(nonoroom.PuzzleError, match="NONOROOM_MAX_SOLVE_SIDE"):
        nonoroom.read(GAME_ID)


def test_a_puzzle_is_solved_and_rated():
    puzzle = nonoroom.Puzzle.from_grid(grid("### #.. ###"))
    outcome = nonoroom.solve(puzzle)
    assert (outcome.verdict, outcome.solutions) == (nonoroom.Verdict.UNIQUE, (puzzle.goal,))
    assert nonoroom.rate(puzzle).tier == "easy"


@pytest.mark.parametrize(
    ("game_id", "verdict", "by_lines", "solutions"),
    [
        (f"{DIAGONALS},Ad", "unique", True, {"#. .#"}),
        (f"{DIAGONALS},ad", "unique", True, {".# #."}),
        (f"{DIAGONALS},AAc", "none", False, set()),
        ("3x3:1/1/1/1/1/1,Ai", "multiple", False, {"#.. .#. ..#", "#.. ..# .#."}),
    ],
)
def test_the_cells_that_an_id_gives_count_in_its_verdict(game_id, verdict, by_lines, solutions):
    with pytest.warns(nonoroom.PuzzleWarning, match="in advance"):
        outcome = nonoroom.solve(nonoroom.read(game_id))
    assert (outcome.verdict, outcome.line_solvable) == (verdict, by_lines)
    assert set(outcome.solutions) == set(map(grid, solutions))


def test_writing_a_picture_solves_the_clues_first(tmp_path):
    nonoroom.write(nonoroom.read(GAME_ID), tmp_path / "a.png")
    assert nonoroom.read(tmp_path / "a.png").goal == PICTURE


def test_a_write_that_fails_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.non"
    path.write_text("old")
    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(nonoroom.PuzzleError, match="no space left"):
        nonoroom.write(nonoroom.read(GAME_ID), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_every_public_name_exists_and_no_other():
    assert all(getattr(nonoroom, name) for name in nonoroom.__all__)
    assert not hasattr(nonoroom, "with_picture")


def test_only_what_is_used_gets_imported():
    script = f"""
import sys, nonoroom
assert [name for name in sys.modules if name.startswith("nonoroom.")] == []
assert nonoroom.solve(nonoroom.read({GAME_ID!r})).line_solvable
assert not {{"PIL", "numba", "numpy", "pysat", "typer"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
