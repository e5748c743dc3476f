"""`wildride demo`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import AsciiOption, PaletteOption, SpeedOption
from wildride_tui.cli.screen import show
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.ui.kit.page import Page


def demo(
    topic: Annotated[
        str | None, typer.Argument(help="A topic from --list, or a demo file.", show_default=False)
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name the topics.")] = False,
    printed: Annotated[bool, typer.Option("--print", help="Write it as plain text.")] = False,
    scene: Annotated[
        int | None, typer.Option("--scene", min=1, help="Start at this scene, or print only it.")
    ] = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Let it play by itself.")] = False,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Show how a rule works. With no topic, opens the menu of demos and the sandbox."""
    from wildride_tui.demos.library import TOPICS, find_demo
    from wildride_tui.demos.loading import load_demo, load_topic

    if listing:
        for name in TOPICS:
            typer.echo(f"{name:<9}{load_topic(name).title}")
        return
    if topic is None:
        if printed or scene or autoplay:
            raise WildRideError(f"Name a demo file, or a topic: {', '.join(TOPICS)}.")
        show(_menu, speed, ascii_only, palette)
        return
    chosen = load_demo(find_demo(topic))
    if scene and scene > len(chosen.scenes):
        raise WildRideError(f"There is no scene {scene}: the last is {len(chosen.scenes)}.")
    if printed:
        from wildride_tui.demos.printing import demo_text

        typer.echo(demo_text(chosen, scene))
        return
    from wildride_tui.demos.pages.player import demo_page

    show(lambda: demo_page(chosen, (scene or 1) - 1, autoplay=autoplay), speed, ascii_only, palette)


def _menu() -> Page:
    from wildride_tui.demos.pages.menu import DemoMenu

    return DemoMenu()
