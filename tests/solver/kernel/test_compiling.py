from nonoroom.solver.kernel.compiling import first_writable


def test_the_cache_falls_back_on_the_next_folder_and_then_on_none(tmp_path):
    blocked = tmp_path / "a file"
    blocked.touch()
    assert first_writable([blocked / "cache", tmp_path / "new/cache"]) == tmp_path / "new/cache"
    assert first_writable([blocked / "cache"]) is None
