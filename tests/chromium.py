"""Phones in real Chromium, on loopback."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
SIZES = {"small": (320, 568), "usual": (390, 664), "large": (430, 740)}


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


def new_phone(chromium, size="usual", **options):
    """It has cookies of its own. Its `faults` are the errors that its pages have had."""
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    context = chromium.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
    context.set_default_timeout(15_000)
    phone = context.new_page()
    phone.faults = []
    phone.on("pageerror", phone.faults.append)
    phone.on("console", lambda m: "Security Policy" in m.text and phone.faults.append(m.text))
    return phone


def join(phone, link, name, **secret):
    phone.goto(link)
    for field, text in {"name": name, **secret}.items():
        phone.fill(f"[name={field}]", text)
    phone.tap("#go")
    phone.wait_for_selector("[data-question]")
    return phone


def link_on(terminal):
    terminal.wait_until(lambda: "http://" in terminal.text)
    terminal.settle()
    return re.search(r"http://\S+", terminal.text)[0]


def is_asked(phone):
    return phone.locator("#go:enabled").count()


def tap_until(terminal, phones, wanted):
    """Press each large button until `wanted` likes what one says. Returns that phone."""
    while True:
        terminal.settle(0.01)
        for phone in filter(is_asked, phones):
            if wanted(phone.inner_text("#go")):
                return phone
            phone.tap("#go")
