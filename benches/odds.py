#!/usr/bin/env python3
"""Measures the solvers, the simulator and the bots. Build first, with `cargo build --release`.

    benches/odds.py storm [PLAYERS...]   exact LCR beside Storm (needs `pip install stormpy`; 7 players take minutes)
    benches/odds.py exact [--ten]        the largest exact answers; ten players need 16 GB
    benches/odds.py simulator            the simulator beside a plain C loop
    benches/odds.py solvers              Blitz, 421 and Wild, beside the same loop
    benches/odds.py margins [GAMES]      `best` against three other bots, from every seat
    benches/odds.py presets [GAMES]      each preset for two, and `best` against every threshold with two and four
    benches/odds.py estimates            the errors of `odds` and `advise` for three to six

It needs a Unix, and a C compiler for the loop. Times are those of the whole process.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
DICECUP = os.environ.get("DICECUP", HERE.parent / "target/release/dicecup")


@dataclass
class Run:
    output: str
    wall: float
    cpu: float
    megabytes: float

    @property
    def json(self):
        return json.loads(self.output)

    def __str__(self):
        return f"{self.wall:.3f} s, {self.cpu:.3f} CPU s, {self.megabytes:.0f} MB"


def run(*command):
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def dicecup(line, tries=1):
    """The fastest of so many runs."""
    return min((run(DICECUP, *line.split(), "--json") for _ in range(tries)), key=lambda ran: ran.wall)


def plain_loop():
    with tempfile.TemporaryDirectory() as folder:
        run("cc", "-O3", HERE / "peers/plain_lcr.c", "-o", f"{folder}/plain")
        return run(f"{folder}/plain")


def storm(*tables):
    for players in tables or ("6", "7"):
        theirs, ours = run(sys.executable, HERE / "peers/storm_lcr.py", players), dicecup(f"odds lcr --players {players}", 3)
        gap = max(abs(a - b) for a, b in zip(theirs.json["win"], ours.json["win"]))
        print(f"{players} players: Storm {theirs}; dicecup {ours}; they differ by {gap:.0e}")
        print(f"  {theirs.wall / ours.wall:.0f} times as fast, and {theirs.cpu / ours.cpu:.0f} times in CPU time")


def exact(*flags):
    lines = ["neighbor --players 6 --chips 20 --safe-turns", "lcr --players 8", "lcr --players 9"]
    for line in lines + ["lcr --players 10 --memory 16G"] * ("--ten" in flags):
        ran = dicecup(f"odds {line} --exact")
        print(f"{line}: {ran}\n  {ran.output}", end="")


def simulator():
    plain = float(plain_loop().output.split()[0])
    print(f"plain loop: {plain / 1e6:.2f} million games a second")
    for line, games in [("lcr --players 6", 1e8), ("lcr --players 40", 1e7), ("neighbor --players 6 --safe-turns", 1e8)]:
        one, two = (games / dicecup(f"simulate {line} --games {games} --threads {n}", 3).wall for n in (1, 2))
        beside = f" ({one / plain:.0f} times the loop)" if line == "lcr --players 6" else ""
        print(f"{line}: {one / 1e6:.1f} million a second on one thread{beside}, {two / one:.2f} times that on two")


def solvers():
    print(f"plain loop: {plain_loop()}")
    six_dice = "blitz --dice 6 --target 10000 --opening 0"
    wild = [f"lcr-wild --players {table}" for table in (4, 5, 6, "3 --chips 20")]
    for line in ["blitz", "blitz --players 3", six_dice, "421", "421 --players 3", "421 --tokens 99", *wild]:
        print(f"odds {line}, one thread: {dicecup(f'odds {line} --threads 1')}")
    for line in ["blitz --players 2", "blitz --players 4", "421 --players 2", "421 --players 4", "lcr-wild --players 4"]:
        print(f"a million games of {line}, all best: {dicecup(f'simulate {line} --games 1e6')}")


def margins(games="200000"):
    def play(game, bots):
        result = dicecup(f"simulate {game} --bots {','.join(bots)} --games {games} --seed 1").json
        return result.get("win") or result["lose"]

    def held_to(rival):
        return dicecup(f"simulate blitz --first roll --bots best,{rival},{rival},{rival} --games 20000 --seed 1").json["win"][0]

    # The strongest threshold is the one that holds `best` to the fewest wins.
    field = {rival: held_to(rival) for rival in (f"bank-at-{points}" for points in [*range(50, 601, 50), 800, 1000])}
    print(", ".join(f"{rival} {share:.1%}" for rival, share in field.items()))
    strongest = min(field, key=field.get)
    for game, rival, seats in [("blitz", strongest, 4), ("421", "casual", 4), ("lcr-wild", "random", 4), ("lcr-wild", "random", 7)]:
        level = play(game, [rival] * seats)
        for seat, before in enumerate(level):
            after = play(game, [rival] * seat + ["best"] + [rival] * (seats - seat - 1))[seat]
            error = 1.96 * math.sqrt((before * (1 - before) + after * (1 - after)) / int(games))
            print(f"{game}, seat {seat + 1} of {seats}: {rival} {before:.2%}, best {after:.2%}, {after - before:+.2%} ± {error:.2%}")


PRESETS = ["blitz", "farkle", "10000", "zilch", "tavern", "cinq-mille", "ten-turns"]


def presets(games="4000"):
    print(f"plain loop: {plain_loop()}")
    for preset in PRESETS:
        ran = dicecup(f"odds {preset} --threads 1")
        print(f"{preset}: {ran.json['win'][0]:.7f} ± {ran.json['error']:.0e}, {ran.json['turn']['mean_points']:.6f} a turn; {ran}")
        for seats in (2, 4):
            line = f"simulate {preset} --first roll --games {games} --seed 1 --bots best"
            wins = {at: dicecup(line + f",bank-at-{at}" * (seats - 1)).json["win"][0] for at in (200, 300, 350, 400, 500, 700)}
            print(f"  {seats} players: best wins {min(wins.values()):.1%} against bank-at-{min(wins, key=wins.get)}, the strongest")


def estimates():
    for game in [*PRESETS, "421"]:
        for seats in (4, 6) if game in ("blitz", "tavern") else (3, 6):
            table = f"{game} --players {seats} --threads 1"
            start = f"--start {','.join(['3'] * (seats - 1) + [str(24 - 3 * seats)])} " if game == "421" else ""
            throw = {"421": "641", "blitz": "15352", "cinq-mille": "15352"}.get(game, "115234")
            odds, advice = dicecup(f"odds {table}"), dicecup(f"advise {table} {start}--moves {throw}")
            print(f"{game}, {seats}: odds ± {odds.json['error']:.2%} in {odds}; advice ± {advice.json['error']:.2%} in {advice}")


if __name__ == "__main__":
    benches = {bench.__name__: bench for bench in (storm, exact, simulator, solvers, margins, presets, estimates)}
    if len(sys.argv) < 2 or sys.argv[1] not in benches:
        sys.exit(__doc__)
    sys.stdout.reconfigure(line_buffering=True)
    benches[sys.argv[1]](*sys.argv[2:])
