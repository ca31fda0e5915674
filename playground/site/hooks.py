"""MkDocs puts a hook's folder on the path only while it loads, so the package is imported here."""

from klondike_site.scripts import on_page_content, on_post_build, on_pre_build

__all__ = ["on_page_content", "on_post_build", "on_pre_build"]
