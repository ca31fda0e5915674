"""What a club or a class changes in a line of `mkdocs.yml`: the logo, colour and reference."""

import base64
import colorsys
import json
import mimetypes
import re
from bisect import bisect
from importlib.resources import files as package_files
from typing import Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from klondike_playground.art.pen import FELT, svg
from klondike_playground.assets.offline import ICON, MANIFEST

_OUR_LOGO: Final = "assets/logo.svg"
_TOUCH_ICON: Final = "assets/apple-touch-icon.png"
_OUR_ICONS: Final = ("assets/icon-192.png", "assets/icon-512.png", _TOUCH_ICON)
_PALEST_HEADER: Final = 0.12
"""In luminance. White text on it has a contrast of 6."""
_REFERENCE_LINK: Final = re.compile(r"\[([^\[\]]+)\]\((?:\.\./)*reference/[^)]*\)")

Rgb = tuple[float, float, float]


def _has_reference(config: MkDocsConfig) -> bool:
    if not isinstance(wanted := config.extra.get("reference", True), bool):
        raise PluginError(f"mkdocs.yml: reference is true or false, not “{wanted}”.")
    return wanted


def _own_logo(config: MkDocsConfig, files: Files) -> File | None:
    if (name := config.theme.get("logo")) in (None, _OUR_LOGO):
        return None
    if logo := files.get_file_from_path(name):
        return logo
    raise PluginError(f"mkdocs.yml: the logo is {name}, but there is no docs/{name}.")


def choose_files(files: Files, config: MkDocsConfig) -> None:
    """Leave out the reference if it is not wanted, and our icons if there is another logo."""
    unwanted: tuple[str, ...] = ()
    if not _has_reference(config):
        unwanted += ("reference/",)
        config.nav = [item for item in config.nav or () if "reference/index.md" not in str(item)]
    if logo := _own_logo(config, files):
        unwanted += _OUR_ICONS
        config.theme["favicon"] = config.theme["logo"]
    for file in list(files):
        if file.src_uri.startswith(unwanted) and file is not logo:
            files.remove(file)
    # An iPhone takes its icon from here alone, and cannot use a drawing.
    if logo and not logo.src_uri.endswith(".svg"):
        files.append(File.generated(config, _TOUCH_ICON, content=logo.content_bytes))


def unlink_reference(markdown: str, config: MkDocsConfig) -> str:
    """Without the reference, a link to it is plain text."""
    return markdown if _has_reference(config) else _REFERENCE_LINK.sub(r"\1", markdown)


def restyle_manifest(written: dict[str, bytes], files: Files, config: MkDocsConfig) -> None:
    """Give the logo and the colour to the manifest, among the files that the plugin will write."""
    header = _shade(_colour(config), _PALEST_HEADER, at_most=True)
    for name in [name for name in written if name.endswith(MANIFEST)]:
        manifest = json.loads(written[name]) | {"background_color": header, "theme_color": header}
        written[name] = json.dumps(manifest, ensure_ascii=False, indent=2).encode()
    if ICON in written and (logo := _own_logo(config, files)):
        written[ICON] = _icon(logo, header).encode()


def _icon(logo: File, background: str) -> str:
    """The logo, inside the circle that a phone's mask is sure to leave."""
    kind, content = mimetypes.guess_type(logo.src_uri)[0], base64.b64encode(logo.content_bytes)
    address = f"data:{kind};base64,{content.decode()}"
    picture = f"<image x='21' y='21' width='58' height='58' href='{address}'/>"
    return svg(f"<path d='M0 0H100V100H0' fill='{background}'/>{picture}", 100, 100)


def stylesheet(config: MkDocsConfig) -> bytes:
    """`colour.css`, in shades of the site's colour. Our own green needs none."""
    if (colour := _colour(config)) == _rgb(FELT):
        return b""
    template = package_files(__package__).joinpath("colour.css").read_text("utf-8")
    header = _shade(colour, _PALEST_HEADER, at_most=True)
    shaded = re.sub(r"var\(--shade-(\d+)\)", lambda at: _shade(colour, int(at[1]) / 100), template)
    return shaded.replace("var(--header)", header).encode()


def _colour(config: MkDocsConfig) -> Rgb:
    text = config.extra.get("colour", FELT)
    if not (isinstance(text, str) and re.fullmatch("#[0-9a-fA-F]{6}", text)):
        raise PluginError(f'mkdocs.yml: write the colour in quotes, like "{FELT}".')
    return _rgb(text)


def _rgb(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255


def _luminance(colour: Rgb) -> float:
    """As WCAG defines it."""
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def _shade(colour: Rgb, luminance: float, *, at_most: bool = False) -> str:
    """The colour made lighter or darker, so that its contrast is the same whatever its hue."""
    if not at_most or _luminance(colour) > luminance:
        hue, _, saturation = colorsys.rgb_to_hls(*colour)
        shades = [colorsys.hls_to_rgb(hue, step / 255, saturation) for step in range(256)]
        colour = shades[bisect(shades, luminance, key=_luminance) - 1]
    return "#" + bytes(round(255 * part) for part in colour).hex()
