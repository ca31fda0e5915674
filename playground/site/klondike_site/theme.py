"""Mends the accessibility faults of the Material theme's markup."""

import re

# Each nested list of links is a landmark to the theme, so a screen reader hears dozens of them,
# many with the same name. The sidebars around them are landmarks enough.
_NESTED_LIST = re.compile(r'<nav class="md-nav"[^>]*>')
_LANDMARK_NAME = re.compile(r' aria-(?:label|labelledby|expanded)="[^"]*"')


def on_post_page(output: str, **_: object) -> str:
    """Name the search dialog, let keys scroll code and tables, and drop needless landmarks."""
    output = output.replace("<pre>", '<pre tabindex="0">').replace(
        "<table>", '<table tabindex="0">'
    )
    search = 'data-md-component="search" role="dialog"'
    output = output.replace(search, f'{search} aria-label="Search"')
    return _NESTED_LIST.sub(
        lambda nav: _LANDMARK_NAME.sub("", nav[0])[:-1] + ' role="none">', output
    )


def on_post_template(output: str, **_: object) -> str:
    """The 404 page has the same faults."""
    return on_post_page(output)
