"""The ladder of rivals: which of them have been beaten, how a match against one starts, and the screen."""

from functools import partial
from itertools import pairwise

from pageone.app.config.faces import CHARACTERS
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import SeatConfig
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import SLOT_NAMES, RivalMatch, Save, rival_in
from pageone.app.people.marks import DONE, Mark, Progress
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.setup.seats_form import lone_player_chips
from pageone.app.shell import Notices, Router, page
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h
from pageone.app.ui.parts import portrait
from pageone.engine import Result
from pageone.games import load_ladder
from pageone.games.challenges import Rival
from pageone.text import Text, join

RIVALS = "rivals"
_QUOTE = Text("「{words}」", "“{words}”")


def beaten(progress: Progress) -> set[str]:
    return progress.done(RIVALS) & {rival.id for rival in load_ladder().rivals}


def note_result(progress: Progress, save: Save, result: Result, seat: int) -> None:
    if (rival := rival_in(save)) and result.winners == [seat]:
        progress.add(RIVALS, {rival.id: Mark(DONE)})


def name_of(rival: Rival) -> Text:
    return CHARACTERS[rival.face]


def parting(ui: Ui, save: Save, winners: list[int]) -> Node | None:
    """Draws what a rival says on the result screen. One who has lost also gives its habit away."""
    if not (rival := rival_in(save)):
        return None
    is_beaten = winners == [0]
    words = _QUOTE.fill(words=rival.after_losing if is_beaten else rival.after_winning)
    habit = Text("{who}のくせ：{habit}", "{who}'s habit: {habit}").fill(who=name_of(rival), habit=rival.habit)
    said = h("span.words", ui.text("b", words), ui.text("span.note", habit) if is_beaten else None)
    return h("section.box.parting", portrait(rival.face), said, key="parting")


class Rivals:
    def __init__(self, store: Store, launcher: Launcher, form: Form) -> None:
        self._store, self._launcher, self._form, self._ladder = store, launcher, form, load_ladder()

    def after(self, rival: Rival) -> Rival | None:
        return dict(pairwise(self._ladder.rivals)).get(rival)

    def challenge(self, rival: Rival, player: SeatConfig | None = None) -> None:
        """Without a `player`, the match is for whoever plays alone."""
        game = self._ladder.game
        player = player or self._form.lone_player(game)
        if begun := self._under_way(player).get(rival.id):
            self._launcher.resume_at(*begun)
            return
        seats = (player, SeatConfig(rival.level, name_of(rival).ja))
        self._launcher.start(MatchConfig(game, seats, self._ladder.preset, self._ladder.options), RivalMatch(rival.id))

    def _under_way(self, player: SeatConfig) -> dict[str, tuple[str, Save]]:
        """Returns the key and the save of this person's unfinished matches, by rival."""
        saves = self._launcher.under_way(self._ladder.game, "ladder", player).items()
        return {rival.id: (key, save) for key, save in saves if (rival := rival_in(save))}

    def draw(self, router: Router, notices: Notices, ui: Ui) -> Node:
        progress = self._form.progress(self._ladder.game)
        won, rivals, begun = beaten(progress), self._ladder.rivals, self._under_way(progress.player)
        highest = max((rung for rung, rival in enumerate(rivals, 1) if rival.id in won), default=0)
        rungs = [
            self._rung(ui, rival, is_beaten=rival.id in won, is_open=rung <= highest, is_begun=rival.id in begun)
            for rung, rival in enumerate(rivals)
        ]
        damage = progress.damage(notices, ui, RIVALS, Text("ライバルの記録", "ladder"))
        player = lone_player_chips(self._form, Roster.load(self._store), ui, self._ladder.game)
        return page(
            router, ui, SLOT_NAMES["ladder"], *damage, player, ui.text("p", self._ladder.about), h("ol.rungs", *rungs)
        )

    def _rung(self, ui: Ui, rival: Rival, *, is_beaten: bool, is_open: bool, is_begun: bool) -> Node:
        words = Text("もう一度", "Play again") if is_beaten else Text("勝負する", "Challenge")
        if is_begun:
            words = Text("続きから", "Continue")
        style = "soft" if is_beaten else "main"
        button = ui.button("rival", words, partial(self.challenge, rival), style, "play", rival.id) if is_open else None
        tag = ui.text("span.tag.gold", Text("勝った！", "Beaten")) if is_beaten else None
        habit = rival.habit if is_beaten else Text("くせは、勝つとわかります。", "Win to learn the habit.")
        about = h(
            "span.words",
            h("span.facts", ui.text("h2", name_of(rival)), tag),
            ui.text("span", _QUOTE.fill(words=rival.greeting)) if is_open else None,
            ui.text("span.note", join([rival.character, habit])),
        )
        return h(f"li.box.{'' if is_open else 'locked'}", portrait(rival.face), about, button, key=rival.id)
