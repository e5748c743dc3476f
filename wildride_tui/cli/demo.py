"""`wildride demo`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import AsciiOption, PaletteOption, PlainOption, SpeedOption
from wildride_tui.cli.screen import show, wants_plain
from wildride_tui.files.names import keyword
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.demos.loading import Demo
    from wildride_tui.ui.kit.page import Page

SANDBOX = "sandbox"


def demo(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TOPIC...]",
            help="Topics from --list or demo files, shown in turn; or `sandbox`.",
            show_default=False,
        ),
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name the topics.")] = False,
    question: Annotated[
        str | None,
        typer.Option("--find", metavar="WORDS", help="Name the scenes that answer a question."),
    ] = None,
    printed: Annotated[bool, typer.Option("--print", help="Write it as plain text.")] = False,
    scene: Annotated[
        int | None, typer.Option("--scene", min=1, help="Start at this scene, or print only it.")
    ] = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Let it play by itself.")] = False,
    plain: PlainOption = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Show how a rule works. With no topic, opens the menu of demos and the sandbox."""
    from wildride_tui.demos.library import TOPICS
    from wildride_tui.demos.loading import load_topic

    if question is not None:  # A question needs no quotes round it.
        _print_answers(" ".join([question, *(words or ())]), whole=printed)
    elif listing:
        for name in TOPICS:
            typer.echo(f"{name:<9} {load_topic(name).title}")
    elif not words and (printed or scene or autoplay):
        raise WildRideError(f"Name a demo file, or a topic: {', '.join(TOPICS)}.")
    elif words and SANDBOX in map(keyword, words):
        if words[1:]:
            raise WildRideError("The sandbox is no demo. Name it alone.")
        if printed or scene or autoplay or plain:
            raise WildRideError("The sandbox needs the screen, and has no scenes until you save.")
        show(_sandbox, speed, ascii_only, palette)
    else:
        chosen = _load(words, scene) if words else None
        if chosen and printed:
            from wildride_tui.demos.printing import demo_text

            typer.echo(demo_text(chosen, scene))
        elif wants_plain(plain):
            from wildride_tui.plain import entry

            entry.demo(chosen, scene)
        else:
            show(lambda: _page(chosen, scene, autoplay), speed, ascii_only, palette)


def _load(topics: list[str], scene: int | None) -> Demo:
    from wildride_tui.demos.library import EXPANSION, find_demo
    from wildride_tui.demos.loading import load_demo, one_after_another

    if keyword(" ".join(topics)) == keyword(EXPANSION):
        topics = [EXPANSION]
    try:
        paths = list(map(find_demo, topics))
    except WildRideError as error:
        asking = " To ask a question, put --find before it." if topics[1:] else ""
        raise WildRideError(f"{error}{asking}") from None
    chosen = one_after_another(list(map(load_demo, paths)))
    if scene and scene > len(chosen.scenes):
        raise WildRideError(f"There is no scene {scene}: the last is {len(chosen.scenes)}.")
    return chosen


def _print_answers(question: str, whole: bool) -> None:
    """Scripts read a scene from each line of standard output, so the rules go to the other."""
    from wildride_tui.demos.loading import load_topic
    from wildride_tui.demos.printing import paragraph, scene_text
    from wildride_tui.demos.questions.search import NOTHING_FOUND, answers_to

    scenes, rules = answers_to(question)
    if not (scenes or rules):
        raise WildRideError(NOTHING_FOUND)
    for topic, number, entry in scenes:
        typer.echo(f"{topic:<9} {number:<3}{entry.title}")
    for rule in rules:
        typer.echo(f"\n{paragraph(str(rule))}", err=True)
    for topic, number, _ in scenes[:1]:
        if whole:
            typer.echo(f"\n{scene_text(load_topic(topic).scenes[number - 1])}")
        else:
            typer.echo(f"\nTo watch the first: wildride demo {topic} --scene {number}", err=True)


def _page(chosen: Demo | None, scene: int | None, autoplay: bool) -> Page:
    from wildride_tui.demos.pages.menu import DemoMenu
    from wildride_tui.demos.pages.player import demo_page

    return demo_page(chosen, (scene or 1) - 1, autoplay=autoplay) if chosen else DemoMenu()


def _sandbox() -> Page:
    from wildride_tui.demos.pages.sandbox import sandbox_page

    return sandbox_page()
