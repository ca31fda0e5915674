"""This site's macros, and its code under `mkdocs serve`."""

import shutil
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from tests.support.server import free_port
from tests.support.sites import ROOT, BuildFailed, like_our_site, write_site

TEMPLATE = "---\nrender_macros: true\n---\n"
DATA = {"data/odds.json": '{"share": 0.905, "deals": 5000}'}


def test_figures_are_filled_in_and_anchors_and_quoted_jinja_are_left_alone(make_folder):
    pages = {
        "index.md": TEMPLATE + "## Odds {#top}\n\n{{ odds.share | percent }} of "
        "{{ odds.deals | thousands }} {% raw %}`{{ quoted }}`{% endraw %}",
        "plain.md": "`{{ quoted }}` and `{% if %}`",
    }
    site = make_folder(pages | DATA, **like_our_site())
    home = (site / "index.html").read_text(encoding="utf-8")
    assert '<h2 id="top">' in home
    assert "90.5% of 5,000 <code>{{ quoted }}</code>" in home
    plain = (site / "plain/index.html").read_text(encoding="utf-8")
    assert "<code>{{ quoted }}</code> and <code>{% if %}</code>" in plain


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        ("evens", "'evens' is undefined"),
        ("odds.shore", "no attribute 'shore'"),
        ("picture('moon', 'The moon')", "no picture “moon”"),
    ],
)
def test_a_name_that_does_not_exist_fails_the_build(make_folder, use, cause):
    with pytest.raises(BuildFailed, match=rf"(?s)index\.md.*{cause}"):
        make_folder({"index.md": f"{TEMPLATE}{{{{ {use} }}}}"} | DATA, **like_our_site())


def test_the_inlined_script_is_not_also_a_file(site_folder):
    assert "scrollRestoration" in (site_folder / "index.html").read_text(encoding="utf-8")
    assert list(site_folder.rglob("place.js")) == []


def test_serve_follows_edits_to_the_sites_code_and_outlives_a_fault(tmp_path):
    code = shutil.copytree(ROOT / "playground/site", tmp_path / "code")
    page = TEMPLATE + "{{ picture('spread', 'A map') }}"
    config = write_site(tmp_path, page, site_url=None, watch=["code"], **like_our_site(code))
    address = f"127.0.0.1:{free_port()}"

    def wait_for(words):
        for _ in range(300):
            assert server.poll() is None
            with suppress(URLError), urlopen(f"http://{address}/", timeout=120) as response:
                if words in response.read().decode():
                    return
            time.sleep(0.2)
        pytest.fail(f"The page never showed {words}.")

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-f", config, "-a", address]
    with subprocess.Popen(command, cwd=tmp_path) as server:
        try:
            wait_for('loading="lazy"')
            source = code / "klondike_site/pictures/__init__.py"
            source.write_text(source.read_text("utf-8").replace("lazy", "eager"), "utf-8")
            wait_for('loading="eager"')
            (tmp_path / "docs/index.md").write_text(TEMPLATE + "{{ evens }}")
            wait_for("is undefined")
        finally:
            server.terminate()
