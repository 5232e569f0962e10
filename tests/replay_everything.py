"""Runs on CPython and, as a script, inside Pyodide: the two must make the same of every game's record."""

import json
import sys
import zlib

if __name__ == "__main__":
    sys.path.insert(0, "/job")

from pageone import GAMES, Cpu, Match


def records():
    played = []
    for game in GAMES:
        match, cpu = Match(game, players=3, seed=2**52 + 1), Cpu(game, "easy", seed=1)
        while match.to_move is not None:
            match.play(cpu.choose(match.view(match.to_move)))
        played.append(match.to_json())
    return played


def digest(record):
    match = Match.from_json(record)
    views = repr([match.view(seat) for seat in range(3)])
    return f"{match.result()} {zlib.crc32(views.encode())}"


if __name__ == "__main__":
    with open("/job/records.json") as file:
        for record in json.load(file):
            print(digest(record))
