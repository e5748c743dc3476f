"""Who plays, and by what rules."""

from __future__ import annotations

from functools import partial

from wildride_tui.files.boards.format import MOST_BET_LINES
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.typed import read_path
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.ruleset import Betting
from wildride_tui.scoresheet.scoring import player_faults
from wildride_tui.scoresheet.store import KeptSheet
from wildride_tui.ui.kit.form import FormPage, Row, next_of
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.variants import ABOUT_RULES

LONGEST_TRACK = 40


class PlayersPage(FormPage):
    heading = "Who is playing?"

    def __init__(self, kept: KeptSheet) -> None:
        super().__init__()
        self.kept = kept
        self.fields = [
            TextField(
                name,
                longest=LONGEST_NAME,
                placeholder="nobody",
                changed=partial(self._rename, seat),
            )
            for seat, name in enumerate(kept.draft.names)
        ]

    def rows(self) -> list[Row]:
        about = "Type a name and press Enter. Enter on an empty line ends the list."
        seats = [
            Row(f"Player {seat + 1}", "", about, None if field.text else self._done, field=field)
            for seat, field in enumerate(self.fields)
        ]
        return [*seats, Row("Done", take=self._done)]

    def _rename(self, seat: int, name: str) -> None:
        self.kept.draft.names[seat] = name.strip()
        self.kept.changed()

    def _done(self) -> None:
        if faults := player_faults(self.kept.draft.to_file()):
            self.problem = str(faults[0])
        else:
            self.game_app.go_back()


class RulesPage(FormPage):
    heading = "Track and rules"

    def __init__(self, kept: KeptSheet) -> None:
        super().__init__()
        self.kept = kept
        self.track = TextField(
            kept.draft.track, longest=LONGEST_TRACK, placeholder="any", changed=self._name_track
        )
        self.rule_set = TextField(longest=1000, placeholder="a file's path")

    def rows(self) -> list[Row]:
        draft = self.kept.draft
        lines = "How many the track has. With none, there are no bets."
        return [
            Row("Track", "", "Its name, for the records.", field=self.track),
            Row("Betting", draft.rules.betting, ABOUT_RULES["betting"], step=self._step_betting),
            Row("Bet lines", str(draft.bet_lines or "none"), lines, step=self._step_lines),
            Row("Rule set", "", self._about_payouts(), self._load_rule_set, field=self.rule_set),
            Row("Done", "", self._payouts(), self.game_app.go_back),
        ]

    def _payouts(self) -> str:
        draft = self.kept.draft
        prizes = f"Prizes {', '.join(map(str, draft.rules.prizes))}."
        if not draft.bet_lines:
            return prizes
        bets = ("/".join(map(str, payouts(n, 1, draft.rules))) for n in range(draft.bet_lines))
        odds = ", times the position" if draft.odds else ""
        return f"{prizes} Bets pay {', '.join(bets)}{odds}."

    def _about_payouts(self) -> str:
        return f"For other payouts, name a rule-set file; 'standard' undoes it. {self._payouts()}"

    def _name_track(self, name: str) -> None:
        self.kept.draft.track = name
        self.kept.changed()

    def _step_betting(self, step: int) -> None:
        draft = self.kept.draft
        betting = next_of(list(Betting), draft.rules.betting, step)
        draft.rules = draft.rules._replace(betting=betting)
        self.kept.changed()

    def _step_lines(self, step: int) -> None:
        draft = self.kept.draft
        draft.bet_lines = next_of(range(MOST_BET_LINES + 1), draft.bet_lines, step)
        self.kept.changed()

    def _load_rule_set(self) -> None:
        if typed := self.rule_set.text.strip():
            try:
                rules = load_rules(None if typed.lower() == "standard" else read_path(typed))
            except Faulty as error:
                self.problem = error.summary
                return
            self.kept.draft.use_rules(rules)
            self.kept.changed()
        self.cursor += 1
