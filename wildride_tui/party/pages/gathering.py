"""The link, and who has come by it: before the start, and as the page of seats in a game."""

from __future__ import annotations

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.network.addresses import is_loopback
from wildride_tui.party.actions import HostActions
from wildride_tui.party.hosting import Hosting
from wildride_tui.party.pages.qr import qr_code
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Words, dim, strong, wrap

LIST_WIDTH = 38
PATIENCE = 45
"""Seconds, before the host is told what to check."""
WHAT_TO_CHECK = (
    "No phone has got through. Is it on the same Wi-Fi? A guest network, a VPN or this "
    "machine's firewall can each keep it out."
)


class GatheringPage(FormPage):
    help_topic = "party"

    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self.hosting, self.party = hosting, hosting.party
        self.actions = HostActions(hosting.party, hosting.phones.is_connected)
        self._as_rows = ActionRows(self)
        self._in_game = hosting.party.table is not None
        self._waited = self._warned = False

    def on_mount(self) -> None:
        self.set_timer(PATIENCE, self._lose_patience)

    def _lose_patience(self) -> None:
        self._waited = True
        self.redraw()

    def mark_outdated(self) -> None:
        super().mark_outdated()
        self.problem = ""  # It may no longer be true.

    def rows(self) -> list[Row]:
        rows = self._as_rows(self.actions())
        if self._in_game:
            return [*rows, Row("Back to the race", take=self.game_app.go_back)]
        return [row._replace(care=min(row.care, Care.ANSWER)) for row in rows]

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys()
        if self.hosting.addresses[1:]:
            keys.insert(-3, Key(Letter.NEXT, "next address", self.hosting.next_address))
        return keys

    def back_key(self) -> Key:
        key = super().back_key()
        return key if self._in_game else key._replace(action=self._leave, care=Care.ANSWER)

    def _leave(self) -> None:
        """An Esc too many, on the way back from a menu, must not send everyone away."""
        if self._warned or not self._has_phones:
            self.game_app.go_back()
        else:
            self._warned, self.game_app.notice = True, "Do that again to end the party."

    @property
    def _has_phones(self) -> bool:
        return any(person.phone for person in self.party.people)

    def draw(self, canvas: Canvas) -> None:
        local = is_loopback(self.hosting.addresses[0])
        reach = "Open to this machine alone" if local else "Open to your network, and not encrypted"
        draw_bar(canvas, 0, [strong("Party")], reach if canvas.width > 50 else reach.split(",")[0])
        lines = [line for words in self._ways_in() for line in wrap(words, canvas.width - 2)]
        height = canvas.height - 3 - len(lines)
        code = qr_code(self.hosting.link, canvas.look, canvas.width - LIST_WIDTH - 3, height)
        height = max(code.height, min(height, 19)) if code else height
        width = code.width + 3 + LIST_WIDTH if code else min(canvas.width - 2, 2 * LIST_WIDTH)
        x, y = (canvas.width - width) // 2, 1 + (canvas.height - 3 - len(lines) - height) // 2
        if code:
            canvas.paste(x, y, code)
        for row, line in enumerate(lines, y + height + 1):
            canvas.write(x, row, line)
        beside = Box(x + width - LIST_WIDTH, y + 1, LIST_WIDTH, height - 1)
        self._draw_people(canvas, beside if code else Box(x, y, width - 1, height), bool(code))

    def _ways_in(self) -> list[Words]:
        return [
            [strong(self.hosting.link, "accent")],
            [dim("or "), self.hosting.address, dim(" with the code "), strong(self.party.code)],
        ]

    def _draw_people(self, canvas: Canvas, box: Box, has_code: bool) -> None:
        rows = min(len(self.rows()), box.height - 5)
        self.draw_list(canvas, box._replace(height=rows))
        under = Box(box.x + 2, box.y + rows + 1, box.width - 2, box.height - rows - 1)
        awaiting_phones = not (self._has_phones or self.problem or self.cursor)
        if awaiting_phones and self._waited and not self._in_game:
            canvas.write_wrapped(under, WHAT_TO_CHECK, "warning")
        elif awaiting_phones and not has_code:
            canvas.write_wrapped(under, "Open the link. A larger window has a QR code.", "dim")
        else:
            self.draw_beside(canvas, under)
