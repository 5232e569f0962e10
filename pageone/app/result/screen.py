"""The result screen: the winners, the scores of each deal, and the ways to go on."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.seats import people
from pageone.app.daily import board_view, boards
from pageone.app.daily.challenges import Challenges
from pageone.app.daily.daily import Daily
from pageone.app.league.ledger import match_id
from pageone.app.league.movement import Movement
from pageone.app.league.standings_list import ENDED_EARLY
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import DailyDeal, Save, rival_in
from pageone.app.medals.screen import news as medal_news
from pageone.app.people.marks import Progress
from pageone.app.result import scores, sending
from pageone.app.result.result import MatchResult
from pageone.app.rivals import ladder
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Platform, Router, Screen, reloaded
from pageone.app.shell.routes import ReviewRoute
from pageone.app.skill import views as skill
from pageone.app.skill.analyst import Analyst
from pageone.app.storage.store import Store
from pageone.app.tournament import scoreboard
from pageone.app.tournament.venue import Venue, tournament_of
from pageone.app.ui import Action, Node, Ui, classed, h, parts
from pageone.engine import BadRecord
from pageone.text import NOTHING, Text, join, plain

_NOT_COUNTED = Text("練習なので記録には残りません。", "This was practice, so it is not counted.")
_RAIN = 24


def _podium(ui: Ui, result: MatchResult) -> Node:
    config, loser = result.config, result.lone_loser
    stopped = ENDED_EARLY if result.save.ended_early else NOTHING
    rain = h("span.rain", *(h("i", style=f"--piece:{piece}") for piece in range(_RAIN)))
    return h(
        f"header.podium.{'won' if loser is None else 'lost'}",
        rain if loser is None else None,
        ui.text("p", join([config.game.name_for(config.options), stopped], plain(" · "))),
        h("div.winners.happy", *map(parts.avatar, result.winners), style=f"--count:{len(result.winners)}"),
        ui.text("h1", result.headline(), id="headline"),
        None if loser is None else h("p.consolation", parts.avatar(loser), ui.sentence("span", result.consolation())),
        None
        if result.loser is None or result.loser == loser
        else h("p.consolation", parts.avatar(result.loser), ui.sentence("span", result.defeat())),
        data_game=config.game.id,
    )


class ResultScreen:
    """Draws a result with what it has changed: the league, the calendar and the medals."""

    def __init__(
        self, store: Store, router: Router, platform: Platform, notices: Notices, daily: Daily, analyst: Analyst
    ) -> None:
        self._analyst = analyst
        self._store, self._router, self._platform, self._notices, self._daily = store, router, platform, notices, daily

    def open(
        self, text: str, buttons: Callable[[MatchResult, Ui], Node], venue: Venue, *, practice: bool = False
    ) -> Screen | None:
        """`text` is the save, and `buttons` draws the ways to go on. Returns None if the save cannot be read.

        A match of the `venue`'s tournament shows that scoreboard in place of the league's.
        """
        try:
            result = MatchResult.of(Save.from_text(text).as_now(self._store))
        except BadRecord:
            return None
        store, router, notices = self._store, self._router, self._notices
        today, save = self._platform.today, result.save
        players = [save.seats[seat] for seat in people(save.seats)]
        movement = None if practice else Movement.of(store, save, today())

        def draw(ui: Ui) -> Node:
            not_counted = ui.notice("practice", _NOT_COUNTED, tone="news") if practice else None
            tournament = None if practice else tournament_of(venue, save)
            return h(
                classed("main.page.result", {"of-tournament": tournament}),
                _podium(ui, result),
                h("div.notices", reloaded(ui, router), not_counted, notices.update_offer(ui), notices.cannot_save(ui)),
                None if practice else ladder.parting(ui, save, result.winners),
                *((scoreboard.draw(store, ui, tournament), buttons(result, ui)) if tournament else ()),
                scores.places(ui, result),
                self._daily.news(ui, Progress(store, players[0]), save.game, save.challenge)
                if isinstance(save.challenge, DailyDeal)
                else board_view.box(store, ui, save.game, boards.key_of_match(save)),
                None if tournament else buttons(result, ui),
                skill.of_a_match(store, self._analyst, ui, save),
                movement.draw(router, notices, today(), ui) if movement and not tournament else None,
                None if practice else medal_news(store, router, players, match_id(save), ui),
                scores.deals(ui, result),
                key="result",
            )

        return Screen(draw, faces=save.faces, name=lambda: "result")

    def local_buttons(
        self,
        launcher: Launcher,
        form: Form,
        challenges: Challenges,
        venue: Venue,
        practice: bool,
        result: MatchResult,
        ui: Ui,
    ) -> Node:
        """Draws the ways to go on after a match that was played on this device alone."""
        words, again = self._play_again(launcher, form, practice, result)
        return h(
            "div.after",
            scoreboard.go_on_button(self._router, venue, ui)
            if not practice and tournament_of(venue, result.save)
            else ui.button("start", words, again, "main", "play", data_focus=True, aria_describedby="headline"),
            h(
                "div.row",
                review_button(self._router, ui, result.save, practice=practice),
                sending.button(ui, challenges, result.save, people(result.save.seats), practice=practice),
                ui.button("home", parts.GO_HOME, partial(launcher.leave_result, result.save), "soft", "home"),
            ),
        )

    def _play_again(self, launcher: Launcher, form: Form, practice: bool, result: MatchResult) -> tuple[Text, Action]:
        words, save, config = Text("もう一度", "Play again"), result.save, result.config._replace(seed=None)
        config = config.without_head_start()
        seats = tuple(taken._replace(face=None) for taken in config.seats)
        if practice:
            for_real = partial(launcher.start_from_the_form, save.game, introduce=False)
            return Text("本番で遊ぶ", "Play for real"), self._router.home if form.shown(
                save.game
            ).problem() else for_real
        if rival := rival_in(save):
            rivals = ladder.Rivals(self._store, launcher, form)
            if result.winners == [0] and (following := rivals.after(rival)):
                words, rival = Text("次は{who}と勝負", "Next: {who}").fill(who=ladder.name_of(following)), following
            return words, partial(rivals.challenge, rival, seats[0])
        if isinstance(save.challenge, DailyDeal):
            words = Text("別のカードでもう一度", "Again, with new cards")
        return words, partial(launcher.start, config._replace(seats=seats), introduce=False)


def review_button(router: Router, ui: Ui, save: Save, seat: int | None = None, *, practice: bool = False) -> Node:
    def review() -> None:
        router.push(ReviewRoute(save.to_text(), seat, practice))

    return ui.button("review", Text("振り返る", "Review"), review, "soft", "chart")
