"""What the race's template is given. It all comes from one seat's view."""

from __future__ import annotations

from wildride_tui.art.auction import Sale
from wildride_tui.art.hand import HandShown
from wildride_tui.art.panels import Form, running_order
from wildride_tui.art.scene import Scene
from wildride_tui.choosers.chooser import Chooser
from wildride_tui.choosers.driving import CardChooser
from wildride_tui.rules.cards import total_for
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.view import View
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.web.road import road_picture
from wildride_tui.words.changes import last_turn, since_turn_of
from wildride_tui.words.commentary import commentary
from wildride_tui.words.hand_over import awaited_name
from wildride_tui.words.narration import errand, narrate, own_affairs
from wildride_tui.words.prompts import (
    addressed,
    bids_so_far,
    lot_words,
    sealed_answer,
    under_way,
    waiting_for,
    way_labels,
)
from wildride_tui.words.text import Words, in_order

ROW_WIDTH = 80
"""For words that have shorter forms. A page wraps its lines, so there is room for the fullest."""
SENTENCES = 3


def race_parts(
    local: LocalSeats, chooser: Chooser | None, *, whole_track: bool
) -> dict[str, object]:
    view, names = local.view(), local.table.screen_names
    racing = view.to_play is not None or view.result
    scene = (chooser.scene() if chooser else Scene())._replace(
        traffic=view.traffic, bet_lines=not view.rules.quick
    )
    own = [] if view.seat is None else view.teams.cars_of(view.seat)
    sale, rows = Sale.of(view, None), chooser.rows(ROW_WIDTH) if chooser else []
    board, drive = local.race.board, view.decision if isinstance(view.decision, Drive) else None
    if drive:
        scene = scene._replace(route=(view.traffic.cars[drive.car], *scene.route))
    return {
        "racing": racing,
        "order": running_order(view, names, Form(8)),
        "road": road_picture(board, scene, own, whole=whole_track or not racing),
        "whole_track": whole_track,
        "lot": sale.lot and lot_words(sale.lot, sale.number)[0],
        "held": total_for(sale.lot.car, view.hand) if sale.lot and view.hand else None,
        "prompt": _prompt(local, view, chooser),
        "in_play": view.turn,
        "rows": rows,
        "places": [board.track.names[route.stop] for route in drive.options] if drive else [],
        "cursor": chooser.cursor if chooser else None,
        "ways": way_labels(chooser.ways()) if isinstance(chooser, CardChooser) else [],
        "way": chooser.way if isinstance(chooser, CardChooser) else 0,
        "hand": chooser.hand() if chooser else HandShown(in_order(view.hand)),
        "own": own,
        "affairs": own_affairs(view, 2 * ROW_WIDTH),
        "news": _news(local, view),
    }


def _prompt(local: LocalSeats, view: View, chooser: Chooser | None) -> Words:
    names = local.table.screen_names
    if chooser:
        return addressed(chooser.name, chooser.prompt())
    if awaited := local.hand_over:
        return [awaited_name(names[awaited.seat]), *errand(awaited.seat, view)]
    if view.result:
        return under_way(view, names, None, bids=False)
    return [*sealed_answer(view, local.sealed()), " ", *waiting_for(view, names)]


def _news(local: LocalSeats, view: View) -> list[Words]:
    events, names, seat = list(local.history()), local.table.screen_names, local.asked
    if view.auction.in_one_pass and not view.auction.offers:
        return [bids_so_far(view, local.sealed())] if local.sealed().bids else []
    if not view.played:
        lines = [narrate(event, names, view.traffic.track) for event in events]
        return [line for line in [*local.opening(names), *lines] if line][-1:]
    stretch = last_turn(events) if view.turn or seat is None else since_turn_of(seat, events)
    return commentary(stretch, view, names, view.seat)[:SENTENCES]
