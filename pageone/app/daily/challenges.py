"""Sends a deal as a challenge: a link that deals the same cards, and carries the sender's name and result."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import name_problem, tidy_name
from pageone.app.config.seats import names, people
from pageone.app.daily import boards, deals
from pageone.app.daily.board_view import in_short
from pageone.app.daily.boards import BOARDS, Board, Row
from pageone.app.match.saves import DailyDeal, Save
from pageone.app.people.marks import FIRST_TRY, Progress
from pageone.app.people.roster import Roster
from pageone.app.setup import links
from pageone.app.setup.form import Form
from pageone.app.shell import Platform, Router, dialogs
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import Store
from pageone.app.ui import Dialog, Node, Ui, parts
from pageone.games.interface import Game
from pageone.text import NOTHING, Text, join, plain, quoted

SEND = Text("友だちに送る", "Challenge")
_TROPHIES = {1: "🥇", 2: "🥈", 3: "🥉"}
_FIRST_TRY_ONLY = Text(
    "送るのは、このカードに初めて挑戦したときの結果です。", "It carries the first try on these cards."
)
_NO_RESULT = Text(
    "カードだけを送ります。結果がつくのは、自分で最後まで遊んだ最初の挑戦だけです。",
    "It carries only the cards. A result goes with a first try that you played to the end yourself.",
)


class _Sender(NamedTuple):
    called: Text
    link: str
    """The fragment that deals this person's cards, without a result."""
    row: Row | None
    """None if this person has no result that counts."""


def _link_to(config: MatchConfig, row: Row) -> str:
    """Deals the seat and the CPUs that this result was played with, which a later try may have changed."""
    return links.fragment_for(config.with_level(row.level) if row.level else config, row.seat)


class Challenges:
    def __init__(self, store: Store, router: Router, platform: Platform, form: Form) -> None:
        self.store, self._router, self._platform, self._form = store, router, platform, form

    def send_match(self, save: Save, seats: Sequence[int], counted: Collection[Row]) -> None:
        """Sends a finished match for one of the people in `seats`. `counted` are the results that may be sent."""
        game, deal = save.game, save.record.deal
        if isinstance(save.challenge, DailyDeal):
            self.send_day(game, save.challenge.day, Progress(self.store, save.seats[0]))
            return
        config = MatchConfig.of(game, save.seats, deal.options)._replace(seed=deal.seed, name=save.rules_name)
        called, key, roster = names(save.seats), boards.key_of_deal(deal), Roster.load(self.store)
        seats = seats or people(save.seats)[:1]
        board = self.store.load(key, Board) or Board(self._platform.today(), links.fragment_for(config, seats[0]))
        board = board.with_first_tries(counted, roster)
        rows = [board.row_of(save.seats[seat].person, roster) if counted else None for seat in seats]
        senders = [
            _Sender(called[seat], _link_to(config, row) if row else links.fragment_for(config, seat), row)
            for seat, row in zip(seats, rows, strict=True)
        ]
        self._open(game, game.title, key, board, senders)

    def send_day(self, game: Game, day: date, progress: Progress) -> None:
        key, mark, player = boards.key_of_the_day(game, day), deals.finished(progress, day, game), progress.player
        board, roster, row = self.store.load(key, Board) or Board(day), Roster.load(self.store), None
        if mark and mark.grade == FIRST_TRY:
            board = board.with_first_tries([Row.own([player], 0, mark.place, mark.score)], roster)
            row = board.row_of(player.person, roster)
        heading = join([game.title, deals.DEAL_OF_THE_DAY, parts.date_in_words(day)], plain(" · "))
        self._open(game, heading, key, board, [_Sender(NOTHING, f"#daily={day}&game={game.id}", row)])

    def send_today(self, game: Game) -> None:
        self.send_day(game, self._platform.today(), self._form.progress(game))

    def _open(self, game: Game, heading: Text, key: str, board: Board, senders: list[_Sender]) -> None:
        """The sender's own row is stored, so that their link is known when it is opened here or answered."""
        if any(sender.row for sender in senders):
            self.store.put(key, board)
        dialog = _SendDialog(self.store, Sharing(self._platform), game, heading, key, senders)
        self._router.open_dialog(Dialog("share", Text("同じカードで勝負しよう", "Challenge a friend"), dialog.body))


class _SendDialog:
    def __init__(
        self, store: Store, sharing: Sharing, game: Game, heading: Text, key: str, senders: list[_Sender]
    ) -> None:
        self._store, self._sharing, self._game, self._heading, self._key = store, sharing, game, heading, key
        self._senders, self._name = senders, ""
        self._choose(0)

    def _choose(self, number: int) -> None:
        self._chosen, row = number, self._senders[number].row
        self._member = Roster.load(self._store).get(row.person) if row and row.person else None
        if row:
            self._sign(self._member.name if self._member else row.name or self._last_typed_name(row))

    def _last_typed_name(self, row: Row) -> str:
        """Returns the name under which someone who plays alone without one last sent a challenge."""
        stored = filter(None, (self._store.load(key, Board) for key in self._store.names(BOARDS)))
        typed = [(it.day, own.name) for it in stored for own in it.rows if own.name and own.person == row.person == ""]
        return max(typed, default=(None, ""))[1]

    def _sign(self, name: str) -> None:
        self._name = name = tidy_name(name)
        board, own = self._store.load(self._key, Board), self._senders[self._chosen].row
        if board and own and not name_problem(name, may_be_empty=True):
            rows = (
                row._replace(name=name.strip()) if row.id == own.id and row.person is not None else row
                for row in board.rows
            )
            self._store.put(self._key, board._replace(rows=tuple(rows)))

    def body(self, ui: Ui) -> list[Node | None]:
        _, link, row = self._senders[self._chosen]
        offered = [(number, sender.called) for number, sender in enumerate(self._senders)]
        whose = ui.choices("sender", Text("だれから？", "From"), offered, self._chosen, self._choose)
        nodes = [whose if len(offered) > 1 else None, ui.text("p.note", _FIRST_TRY_ONLY if row else _NO_RESULT)]
        lines = [self._heading]
        if row and not self._member:
            label = Text("あなたの名前", "Your name")
            nodes.append(ui.field(label, ui.entry("sender-name", label, self._name, self._sign)))
        if row and (problem := name_problem(self._name, may_be_empty=True)) and not self._member:
            return [*nodes, ui.text("p.warning", problem, role="alert")]
        if row:
            name, trophy = self._name.strip(), _TROPHIES.get(row.place, "🃏")
            lines.append(
                join(
                    [plain(trophy), quoted(name) if name else NOTHING, in_short(self._game, row.place, row.score)],
                    plain(" "),
                )
            )
            link = links.with_result(link, name, row.place, row.score, row.id)
        words = "".join(f"{line.say(ui.language)}\n" for line in lines)
        return [*nodes, *dialogs.link_to_send(ui, self._sharing, link, words)]
