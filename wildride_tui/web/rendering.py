"""From pages to HTML, in the terminal's colours. The templates escape all text."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from wildride_tui.art.palettes import PALETTES
from wildride_tui.files.settings.values import PaletteName
from wildride_tui.web.page import Page
from wildride_tui.words.text import Shorthand, spans

_COLOURS = PALETTES[PaletteName.TRUECOLOR].colours


def colour(role: str) -> str:
    return _COLOURS[role].get_truecolor().hex


def _css_name(role: str) -> str:
    return role.replace(" ", "-")


_templates = Environment(
    loader=PackageLoader("wildride_tui.web"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(spans=spans, colour=colour, css=_css_name)
_templates.tests.update(shorthand=lambda text: isinstance(text, Shorthand))


def render(template: str, **shown: object) -> str:
    return _templates.get_template(template).render(shown)


def render_page(page: Page, notice: str) -> str:
    return render(page.template, page=page, notice=notice, **page.shown())


def script() -> str:
    return _static("phone.js")


@cache
def style_sheet() -> str:
    """Each of the palette's roles is a variable, an ink and a paper."""
    roles = {_css_name(role): colour(role) for role in _COLOURS if not role[-1].isdigit()}
    rules = (
        f":root{{--{name}:{value}}}.ink-{name}{{color:{value}}}.paper-{name}{{background:{value}}}"
        for name, value in roles.items()
    )
    return "\n".join([*rules, _static("phone.css")])


@cache
def _static(name: str) -> str:
    return (files("wildride_tui.web") / "static" / name).read_text(encoding="utf-8")
