"""A tournament: a few games for the same people, with one scoreboard, a podium and certificates."""
