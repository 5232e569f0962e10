"""What a tap on a person does to the seats."""

from pageone.app.setup.config import MatchConfig
from pageone.app.setup.seats import PERSON, SeatConfig, common_level, people


def seat_of(config: MatchConfig, name: str) -> int | None:
    return next((seat for seat in people(config.seats) if config.seats[seat].name.strip() == name), None)


def has_room(config: MatchConfig) -> bool:
    named = [seat for seat in people(config.seats) if config.seats[seat].name.strip()]
    return len(named) < config.game.players[-1]


def toggled(config: MatchConfig, name: str) -> MatchConfig:
    """Alone, the person takes the one seat. Together, they take a nameless person's, a CPU's or a new one."""
    persons, own = people(config.seats), seat_of(config, name)
    if own is not None:
        level = common_level(config.seats)
        return config.with_seat(own, SeatConfig(PERSON if len(persons) <= 2 else "easy" if level == "mixed" else level))
    nameless = [seat for seat in persons if not config.seats[seat].name.strip()]
    cpus = [seat for seat in range(config.players) if seat not in persons]
    if free := persons if len(persons) == 1 else nameless or cpus:
        return config.with_seat(free[0], SeatConfig(PERSON, name))
    if not has_room(config):
        return config
    return config.with_players(config.players + 1).with_seat(config.players, SeatConfig(PERSON, name))


def renamed(config: MatchConfig, old: str, new: str) -> MatchConfig:
    def rename(seats: tuple[SeatConfig, ...]) -> tuple[SeatConfig, ...]:
        return tuple(SeatConfig(kind, new if (kind, name.strip()) == (PERSON, old) else name) for kind, name in seats)

    return config._replace(seats=rename(config.seats), spare=rename(config.spare))
