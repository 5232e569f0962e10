"""The ladder of rivals: which of them have been beaten, how a match against one starts, and the screen."""

from functools import partial
from itertools import pairwise

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import CHARACTERS, SeatConfig, people
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import SLOT_NAMES, RivalMatch, Save, has_unfinished_match, rival_in
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Router, page
from pageone.app.storage import marks
from pageone.app.storage.marks import DONE, MARKS, Mark
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h
from pageone.app.ui.parts import portrait
from pageone.engine import Result
from pageone.games import load_ladder
from pageone.games.challenges import Rival
from pageone.text import Text

RIVALS = MARKS + "rivals"


def beaten(store: Store) -> set[str]:
    return marks.done(store, RIVALS) & {rival.id for rival in load_ladder().rivals}


def note_result(store: Store, save: Save, result: Result) -> None:
    if (rival := rival_in(save)) and result.winners == people(save.seats)[:1]:
        marks.add(store, RIVALS, {rival.id: Mark(DONE)})


def name_of(rival: Rival) -> Text:
    return CHARACTERS[rival.face]


class Rivals:
    def __init__(self, store: Store, launcher: Launcher, form: Form) -> None:
        self._store, self._launcher, self._form, self._ladder = store, launcher, form, load_ladder()

    def after(self, rival: Rival) -> Rival | None:
        return dict(pairwise(self._ladder.rivals)).get(rival)

    def challenge(self, rival: Rival) -> None:
        game = self._ladder.game
        if self._under_way() == rival and has_unfinished_match(self._store, game, "ladder"):
            self._launcher.resume(game, "ladder")
            return
        seats = (self._form.lone_player(game), SeatConfig(rival.level, name_of(rival).ja))
        self._launcher.start(MatchConfig(game, seats, self._ladder.preset, self._ladder.options), RivalMatch(rival.id))

    def _under_way(self) -> Rival | None:
        save = self._launcher.saved(self._ladder.game, "ladder")
        return rival_in(save) if save and not save.finished else None

    def draw(self, router: Router, notices: Notices, ui: Ui) -> Node:
        won, rivals = beaten(self._store), self._ladder.rivals
        highest = max((rung for rung, rival in enumerate(rivals, 1) if rival.id in won), default=0)
        rungs = [
            self._rung(ui, rival, is_beaten=rival.id in won, is_open=rung <= highest)
            for rung, rival in enumerate(rivals)
        ]
        damage = notices.damage(ui, RIVALS, Text("ライバルの記録", "ladder"))
        return page(router, ui, SLOT_NAMES["ladder"], damage, ui.text("p", self._ladder.about), h("ol.rungs", *rungs))

    def _rung(self, ui: Ui, rival: Rival, *, is_beaten: bool, is_open: bool) -> Node:
        words = Text("もう一度", "Play again") if is_beaten else Text("勝負する", "Challenge")
        if self._under_way() == rival:
            words = Text("続きから", "Continue")
        style = "soft" if is_beaten else "main"
        button = ui.button("rival", words, partial(self.challenge, rival), style, "play", rival.id) if is_open else None
        tag = ui.text("span.tag.gold", Text("勝った！", "Beaten")) if is_beaten else None
        about = h("span.words", h("span.facts", ui.text("h2", name_of(rival)), tag), ui.text("span.note", rival.style))
        return h(f"li.box.{'' if is_open else 'locked'}", portrait(rival.face), about, button, key=rival.id)
