"""The tournament screen: choosing the games, then the scoreboard, and at the end the podium and the certificates."""

from functools import partial

from pageone.app.league.standings import Row
from pageone.app.shell import Notices, Platform, Router, dialogs, page
from pageone.app.storage.store import Store
from pageone.app.tournament import certificate, scoreboard
from pageone.app.tournament.tournament import LENGTHS, TITLE, TOURNAMENT, Tournament
from pageone.app.tournament.venue import Venue
from pageone.app.ui import Html, Node, Ui, aria, h, leaf, picture
from pageone.app.ui.parts import PLACE, portrait
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text, join, plain

_STEPS_OF_THE_PODIUM = (2, 1, 3)


class TournamentScreen:
    def __init__(self, venue: Venue, store: Store, router: Router, notices: Notices, platform: Platform) -> None:
        self._venue, self._store, self._router, self._notices, self._platform = venue, store, router, notices, platform
        self._games: list[Game] = []
        self._is_choosing = False
        self._honoured: int | None = None
        """The row whose certificate has been chosen."""

    def draw(self, ui: Ui) -> Node:
        tournament, notices = self._venue.tournament, self._notices
        if tournament and not self._is_choosing:
            content = self._under_way(ui, tournament) if tournament.following else self._ended(ui, tournament)
        elif self._venue.is_in_charge:
            content = self._choosing(ui)
        else:
            content = [ui.text("p", Text("今は大会をしていません。", "There is no tournament now."))]
        return page(self._router, ui, TITLE, notices.cannot_save(ui), notices.damage(ui, TOURNAMENT, TITLE), *content)

    # Choosing

    def _seats_everyone(self, game: Game) -> bool:
        return len(self._venue.people) <= game.players[-1]

    @property
    def _chosen(self) -> list[Game]:
        return [game for game in self._games if self._seats_everyone(game)]

    def _toggle(self, game: Game) -> None:
        if game in self._games:
            self._games.remove(game)
        elif self._seats_everyone(game):
            self._games.append(game)

    def _problem(self) -> Text | None:
        most = max(game.players[-1] for game in GAMES.values())
        if not 2 <= len(self._venue.people) <= most:
            return Text("大会に出る人は、2〜{n}人です。", "A tournament needs two to {n} people.").fill(n=most)
        choose = Text("ゲームを{low}〜{high}つ選んでください。", "Choose {low} to {high} games.")
        return None if len(self._chosen) in LENGTHS else choose.fill(low=LENGTHS[0], high=LENGTHS[-1])

    def _begin(self) -> None:
        if not self._problem():
            self._venue.keep(Tournament.new(self._platform.today(), self._venue.people, self._chosen))
            self._games, self._is_choosing, self._honoured = [], False, None
            self._venue.deal()

    def _choosing(self, ui: Ui) -> list[Node | None]:
        chosen, problem = self._chosen, self._problem()

        def tile(game: Game) -> Node:
            tag = ui.text("span.tag.gold", plain(chosen.index(game) + 1)) if game in chosen else None
            if not self._seats_everyone(game):
                tag = ui.text("span.tag", Text("{n}人まで", "Up to {n}").fill(n=game.players[-1]))
            return ui.control(
                "button.tile",
                "game",
                partial(self._toggle, game),
                *(picture(f"tile-{game.id}", "art"), ui.text("b", game.title), tag),
                value=game.id,
                aria_pressed=aria(game in chosen),
                aria_disabled=None if self._seats_everyone(game) else "true",
            )

        blocked = "true" if problem else None
        begin = ui.button("start", Text("大会を始める", "Begin"), self._begin, "main", "play", aria_disabled=blocked)
        order = ui.text("h2", Text("遊ぶ順にゲームを選ぶ", "Choose the games, in order"))
        return [
            h("section.box", ui.text("h2", Text("出る人", "Who plays")), self._venue.draw_people(ui)),
            h("section.games", order, h("div.tiles", *map(tile, GAMES.values()))),
            ui.text("p.note", scoreboard.SCORING),
            ui.text(
                "p.note",
                Text(
                    "人数が足りないゲームには、CPUが入ります。CPUは点に数えません。",
                    "A CPU joins a game that needs more players. It gives and earns no points.",
                ),
            )
            if any(len(self._venue.people) < game.players[0] for game in chosen)
            else None,
            h("div.deal", ui.text("p.warning", problem, role="status") if problem else None, begin, key="deal"),
        ]

    # Playing

    def _under_way(self, ui: Ui, tournament: Tournament) -> list[Node | None]:
        rounds = (
            h(
                "li.chair",
                picture(f"tile-{each.game}", "art"),
                ui.text("b", GAMES[each.game].title),
                ui.text("span.tag.good", Text("終了", "Played")) if each.is_finished else None,
            )
            for each in tournament.rounds
        )
        title = Text("大会をやめる", "End the tournament")
        stays = Text("遊んだ試合は、リーグに残ります。", "The matches that were played stay in the league.")
        end = partial(dialogs.confirm, self._router, "end", title, stays, title, partial(self._venue.keep, None))
        return [
            scoreboard.draw(self._store, ui, tournament) if tournament.rounds[0].is_finished else None,
            h("ol.box.rounds", *rounds),
            ui.button("end-tournament", title, end, "soft", "close") if self._venue.is_in_charge else None,
            h("div.deal", scoreboard.go_on_button(self._router, self._venue, ui), key="deal"),
        ]

    # The end

    def _ended(self, ui: Ui, tournament: Tournament) -> list[Node | None]:
        rows = scoreboard.rows(self._store, tournament)
        another = partial(setattr, self, "_is_choosing", True)
        return [
            h("div.podium.steps-of-podium", *(_step(ui, rank, rows) for rank in _STEPS_OF_THE_PODIUM)),
            self._certificate(ui, tournament, rows) if rows else None,
            scoreboard.draw(self._store, ui, tournament),
            ui.button("new-tournament", Text("新しい大会", "A new tournament"), another, "soft", "star")
            if self._venue.is_in_charge
            else None,
        ]

    def _certificate(self, ui: Ui, tournament: Tournament, rows: list[Row]) -> Node:
        own = next((number for number, row in enumerate(rows) if row.player.id == self._venue.own_person), 0)
        honoured, notices = own if self._honoured is None else min(self._honoured, len(rows) - 1), self._notices
        row, title = rows[honoured], Text("賞状", "Certificate")
        ui.picture_to_share = svg = certificate.draw(tournament, row, ui.language)
        names = [(number, each.name) for number, each in enumerate(rows)]
        share = partial(notices.sharing.save_picture, f"pageone-{tournament.day}-{honoured + 1}.png", svg)
        label = ui.label(join([title, row.name, certificate.award(row)], plain(" ")))
        return h(
            "section.box.honours",
            ui.choices("certificate", title, names, honoured, partial(setattr, self, "_honoured")),
            leaf("div.certificate", Html(svg), role="img", aria_label=label),
            h(
                "div.row",
                ui.button("share-certificate", Text("画像にして送る", "Share a picture"), share, "soft", "upload"),
                None
                if notices.sharing.device.in_line
                else ui.button("print", Text("印刷する", "Print"), self._platform.print_page, "soft", "print"),
            ),
            notices.file_outcome(ui),
        )


def _step(ui: Ui, rank: int, rows: list[Row]) -> Node | None:
    there = [h("div.happy", portrait(row.player.face), ui.text("b", row.name)) for row in rows if row.rank == rank]
    return (
        h("div", *there, h("span.block", ui.text("span", PLACE.fill(n=rank))), style=f"--rank:{rank}", key=rank)
        if there
        else None
    )
