import pytest

from tests.monkey import STARTS, rampage


@pytest.mark.parametrize("seed", range(0, len(STARTS), 4))
async def test_random_input_neither_crashes_nor_hangs_nor_clips(seed, tmp_path):
    assert (await rampage(seed, 60, tmp_path)).total() == 60
