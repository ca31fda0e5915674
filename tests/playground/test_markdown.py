"""Fences in real builds: where they are found, and how their faults are reported."""

import html
import json
import re

import pytest

from tests.support.sites import DEFAULT_THEME, MATERIAL, TASK, BuildFailed, like_our_site

FAULTY = TASK.replace("goal:", "gaol:")
FAULTY_LINE = FAULTY.split("\n").index("gaol: 9H on TS") + 1


def home(folder):
    return (folder / "index.html").read_text(encoding="utf-8")


def with_margin(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize("superfences", [[], ["pymdownx.superfences"]])
def test_boards_are_found_wherever_markdown_allows_a_block(make_folder, superfences):
    places = {
        "plain": f"Before.\n{TASK}After.\n",
        "tildes": TASK.replace("```", "~~~~"),
        "braces": TASK.replace("```klondike", "``` { .klondike }"),
        "windows": TASK.replace("\n", "\r\n"),
        "admonition": "!!! note\n\n" + with_margin(TASK, "    "),
        "tab": '=== "One"\n\n' + with_margin(TASK, "    "),
        "list": "1. First\n\n" + with_margin(TASK, "    ") + "\n2. Second\n",
        "quote": with_margin(TASK, "> "),
        "raw": f"<div>\n{TASK}</div>\n",
        "bullet": "- " + with_margin(TASK, "  ").lstrip(),
        "after-bullet": f"- ```text\n  words\n  ```\n\n{TASK}",
        "after-tildes": f"Title\n~~~~~~\n\n{TASK}",
        "after-comment": f"<!--klondike-board 0--> <!--klondike-board 7-->\n\n{TASK}",
        "footnote": "See.[^1]\n\n[^1]: Thus:\n\n" + with_margin(TASK, "    "),
        "html": f'<div class="grid" markdown>\n{TASK}</div>\n',
    }
    folder = make_folder(
        {f"{name}.md": text for name, text in places.items()},
        markdown_extensions=[
            "admonition",
            "footnotes",
            "md_in_html",
            "pymdownx.tabbed",
            *superfences,
        ],
    )
    for name in places:
        page = home(folder / name)
        assert page.count("<klondike-board") == 1, name
        assert "<p><div" not in page, name
        assert name == "after-comment" or "<!--klondike-board" not in page, name
    assert "<p>Before.</p>" in home(folder / "plain")
    assert "<p>After.</p>" in home(folder / "plain")
    assert home(folder / "list").count("<ol>") == 1


def test_quoted_fences_stay_text(make_folder):
    quoted = (
        f"````markdown\n{FAULTY}````\n\nCode:\n\n{with_margin(FAULTY, '    ')}\n<!--\n{FAULTY}-->\n"
    )
    page = home(make_folder(f"Write ```klondike``` for a board.\n\n{quoted}\n{TASK}"))
    assert page.count("<klondike-board") == 1
    shown = re.sub(r"(?s)<!--.*?-->|<[^>]*>", "", page)
    assert html.unescape(shown).count(FAULTY) == 2


def test_every_fault_is_reported_with_its_file_and_line(make_folder):
    pages = {
        "index.md": f"---\ntitle: Home\n---\n\n# Home\n\n{FAULTY}",
        "rules/more.md": f"{TASK}\n!!! note\n\n{with_margin(FAULTY, '    ')}",
        "open.md": "# Open\n\n```klondike\ndeal: 1\n",
    }
    with pytest.raises(BuildFailed) as failure:
        make_folder(pages)
    reports = dict(line.split(": ", 1) for line in str(failure.value).splitlines())
    later = TASK.count("\n") + 3 + FAULTY_LINE
    assert set(reports) == {f"index.md:{6 + FAULTY_LINE}", f"rules/more.md:{later}", "open.md:3"}
    assert "gaol" in reports[f"rules/more.md:{later}"]
    assert "never closed" in reports["open.md:3"]


def test_the_line_is_right_on_a_page_that_a_template_has_lengthened(make_folder):
    text = (
        f"---\nrender_macros: true\n---\n{{% for _ in range(3) %}}\n{TASK}{{% endfor %}}\n{FAULTY}"
    )
    line = text.split("\n").index("gaol: 9H on TS") + 1
    with pytest.raises(BuildFailed, match=rf"^index.md:{line}: "):
        make_folder(text, **like_our_site())


@pytest.mark.parametrize("theme", [MATERIAL, DEFAULT_THEME], ids=lambda theme: theme["name"])
def test_boards_stay_out_of_the_search_index(make_folder, theme):
    folder = make_folder(
        f"# Home\n\nBefore.\n\n{TASK}\nAfter.", theme=theme, plugins=["search", "klondike"]
    )
    index = json.loads((folder / "search/search_index.json").read_text(encoding="utf-8"))
    words = {
        word
        for entry in index["docs"]
        for word in entry["text"].replace("<p>", " ").replace("</p>", " ").split()
    }
    assert words - {"Home"} == {"Before.", "After."}


@pytest.mark.parametrize(
    "before",
    ["- ```text\n  words\n  ```\n", "Title\n~~~~~~\n", "    <!-- quoted\n", "    ```klondike\n"],
)
def test_no_odd_fence_hides_a_later_fault(make_folder, before):
    line = before.count("\n") + 1 + FAULTY_LINE
    with pytest.raises(BuildFailed, match=rf"^index.md:{line}: "):
        make_folder(f"{before}\n{FAULTY}\nA --> B")


def test_a_snippets_board_is_drawn_and_its_fault_names_the_snippet(make_folder, tmp_path):
    (tmp_path / "outer.md").write_text('--8<-- "inner.md"\n')
    (tmp_path / "inner.md").write_text(TASK)
    config = {"markdown_extensions": [{"pymdownx.snippets": {"base_path": [str(tmp_path)]}}]}
    page = f'{TASK}\n--8<-- "outer.md"\n'
    assert home(make_folder(page, **config)).count("<klondike-board") == 2
    (tmp_path / "inner.md").write_text(f"\n{FAULTY}")
    with pytest.raises(BuildFailed, match=rf"^\S*inner.md:{1 + FAULTY_LINE}: "):
        make_folder(page, **config)
