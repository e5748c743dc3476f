import subprocess
import sys
from random import Random

import pytest
from textual import events

from wildride_tui.ui.kit.decoder import Decoder
from wildride_tui.ui.kit.layouts import key_meant


def meant(sent, at_a_time=99):
    decoder, data = Decoder(), sent.encode()
    pieces = [data[n : n + at_a_time] for n in range(0, len(data), at_a_time)]
    found = [event for piece in pieces for event in decoder.feed(piece)] + decoder.flush()
    return " ".join(map(describe, found))


def describe(event):
    if isinstance(event, events.Key):
        return key_meant(event.key, event.character)[0]
    if isinstance(event, events.Paste):
        return f"paste:{event.text}"
    return f"{type(event).__name__}:{event.button}@{event.screen_x},{event.screen_y}"


@pytest.mark.parametrize("at_a_time", [1, 99])
@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("LQD", "l q d"),
        ("дЙвλㅣ", "l q d l l"),
        ("？３\u3000٤+", "? 3 space 4 +"),
        ("\r\n\n\r\r\0\x1bOM", "enter enter enter enter enter"),
        ("\x1b[H\x1bOH\x1b[1~\x1b[7~", "home home home home"),
        ("\x1b[F\x1bOF\x1b[4~\x1b[8~", "end end end end"),
        ("\b\x7f\x1b[3~\x15\x1b[Z\x1b[[A", "backspace backspace delete ctrl+u shift+tab f1"),
        ("\x1bq\x1b\r\x1b \x1b[1;5C\x1b[1;2A", "alt+q alt+enter alt+space ctrl+right shift+up"),
        ("\x1b", "escape"),
        ("\x1b\x1b[A", "escape up"),
        ("\x1b[57441;2u\x1b[57441;1:3u", ""),
        ("\x1b[113;5u\x1b[113;3u\x1b[13;129u\x1b[108;2;76u", "ctrl+q alt+q enter l"),
        ("\x1b[0;;12450:12452:12454:12456:12458u", "ア イ ウ エ オ"),
        ("\x1b[27;5;13~\x1b[?62;4c\x1b]11;rgb:0/0/0\x1b\\\x1b[I\x1b[12;40R\x1b[7$", ""),
        ("\x1b[200~q\r\x1b[A\x1b[201~u", "paste:q\r\x1b[A u"),
        ("\x1b[<0;3;2M\x1b[<2;3;2m", "MouseDown:1@2,1 MouseUp:3@2,1"),
        ('\x1b[M #"\x1b[M##"', "MouseDown:1@2,1 MouseUp:0@2,1"),
        ("\x1b[<128;3;2M\x1b[<66;3;2M\x1b[<0;-3;2M", ""),
    ],
)
def test_what_is_sent_is_read_as_it_was_meant(sent, keys, at_a_time):
    assert meant(sent, at_a_time) == keys


@pytest.mark.parametrize(("x", "y"), [(95, 0), (96, 3), (140, 30), (170, 100), (222, 222)])
def test_the_oldest_mouse_protocol_is_bytes_and_not_text(x, y):
    found = Decoder().feed(b"\x1b[M " + bytes([33 + x, 33 + y]) + "é".encode())
    assert list(map(describe, found)) == [f"MouseDown:1@{x},{y}", "é"]


@pytest.mark.parametrize("report", [b"\x1b[<0;12;7M", b"\x1b[M ,'", b"\x1b[32;12;7M"])
def test_a_report_that_a_slow_link_cuts_in_two_is_never_typed(report):
    for cut in range(1, len(report)):
        decoder = Decoder()
        found = decoder.feed(report[:cut])
        for _ in range(10):
            found += decoder.flush()
        found += decoder.feed(report[cut:])
        meanwhile = ["escape"] if cut == 1 else []
        assert list(map(describe, found)) == [*meanwhile, "MouseDown:1@11,6"]


def test_a_report_that_never_ends_takes_no_letter_with_it():
    assert meant("\x1b[<0;12q") == "q"


def test_on_windows_the_keys_of_kittys_protocol_are_read():
    """There Textual's driver asks for the protocol, and Textual's parser does the reading."""
    program = """
import wildride_tui.ui.kit.terminal
from textual._xterm_parser import XTermParser
print(*(event.key for event in XTermParser().feed("\\x1b[27u\\x1b[99;5u\\x1b[57414u")))
"""
    read = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert read.split() == ["escape", "ctrl+c", "enter"]


def test_after_any_bytes_at_all_the_next_key_is_heard():
    rng = Random(1)
    pieces = [b"\x1b", b"\x1b[", b"<", b";", b":", b"9" * 12, b"1", b"M", b"u", b"~", b"\xff", b"]"]
    for _ in range(500):
        decoder = Decoder()
        decoder.feed(b"".join(rng.choices(pieces, k=12)))
        decoder.flush()
        decoder.flush()
        assert [event.key for event in decoder.feed(b"\r")] == ["enter"]
