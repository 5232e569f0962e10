"""One stay at a table: the sitting, the turn in progress, and the duty to save and to count the match."""

from typing import TYPE_CHECKING, Any, NamedTuple

from pageone.app.records import Records
from pageone.app.save import Save
from pageone.app.setup import seed_of_the_day
from pageone.app.sitting import Sitting
from pageone.app.store import RECORDS, SAVE
from pageone.app.turn import Turn
from pageone.engine.manual import Step
from pageone.engine.text import Text

if TYPE_CHECKING:
    from pageone.app.app import App
    from pageone.app.review import Review


class Branch(NamedTuple):
    """Where a practice game began, and so where Back leads."""

    review: "Review"
    visit: "Visit | None"


class Visit:
    def __init__(self, app: "App", save: Save, *, practice: bool = False, script: tuple[Step, ...] = ()) -> None:
        """Practice is neither saved nor counted. Raises BadRecord."""
        self._app = app
        self.practice = practice
        self.is_deal_of_the_day = save.record.deal.seed == seed_of_the_day(app.host.today())
        self.key = SAVE + save.record.deal.game.id
        self.introduction: tuple[Text, ...] = ()
        self.branch: Branch | None = None
        self.overtaken = False
        """Another tab has changed the save, so this one may not."""
        self._known = app.store.text(self.key)
        self.sitting = Sitting(save, app, self, script)
        self.turn = Turn(self.sitting, app)
        self._counted = self.sitting.referee.to_move is None

    def setting(self, key: str) -> Any:
        return self._app.setting(key)

    def check_other_tabs(self) -> None:
        if not self.practice and self._app.store.text(self.key) != self._known:
            self.overtaken = True

    def moved(self, sitting: Sitting) -> None:
        if self.turn.number != len(sitting.referee.moves) or not sitting.viewer_may_move:
            self._new_turn()
        self.check_other_tabs()
        if self.practice or self.overtaken:
            return
        store, save = self._app.store, sitting.save()
        store.put(self.key, save.to_data())
        self._known = store.text(self.key)
        result = sitting.referee.result()
        if result and not self._counted:
            self._counted = True
            records = store.load(RECORDS, Records.from_data) or Records()
            store.put(RECORDS, records.after(save._replace(pauses=0), result.places, self._app.host.today()).to_data())

    def turn_began(self, sitting: Sitting) -> None:
        if not self.turn.is_under_way:
            self._new_turn()
        view = sitting.present_view()
        sitting.stage.say(self.turn.prompt(view, sitting.scene(view)), secret=True)

    def finished(self, sitting: Sitting) -> None:
        self._app.show_result()

    def _new_turn(self) -> None:
        self.turn.end()
        self.turn = Turn(self.sitting, self._app)

    def leave(self) -> None:
        """A finished match has been seen, so its save can go."""
        self.sitting.set_paused(True)
        self.turn.end()
        self.check_other_tabs()
        if self.sitting.is_over and not (self.practice or self.overtaken):
            self._app.store.put(self.key, None)
