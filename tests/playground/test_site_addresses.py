"""Links to the released site keep working."""

import re

import pytest

from tests.support.sites import ROOT

LINES = (ROOT / "tests/data/addresses-1.txt").read_text(encoding="utf-8").splitlines()
RELEASED = {page: anchors for page, *anchors in map(str.split, LINES)}


@pytest.mark.parametrize("page", RELEASED)
def test_a_released_page_is_there_with_all_its_anchors(site_folder, page):
    ids = re.findall(r' id="([^"]+)"', (site_folder / page).read_text(encoding="utf-8"))
    assert [anchor for anchor in RELEASED[page] if anchor not in ids] == []
