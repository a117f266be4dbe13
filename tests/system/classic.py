#!/usr/bin/env python3
"""Imports an act of each game, and replays recordings of the original on it, before and after an export.

The acts and the recordings are not ours to ship, so without them this is skipped.
Usage: classic.py PROGRAM SOURCE_DIR
"""

import csv
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = sys.argv[1]
SHARED = Path(os.environ.get("LOOPSMITH_SHARED", Path(sys.argv[2]).resolve().parent / "shared"))
ACTS = [
    ("s1", "ghz1", "Green Hill Zone Act 1"),
    ("s2", "ehz1", "Emerald Hill Zone Act 1"),
    ("s3k", "hcz1", "Hydrocity Zone Act 1"),
]
# A place in the air on each side of a loop.
LOOPS = {
    "ghz1": ((5334, 688), (5674, 688)),
    "ehz1": ((4054, 560), (4394, 592)),
    "hcz1": ((7510, 1120), (7850, 1120)),
}


def run(*words):
    return subprocess.run([PROGRAM, *words], stdout=subprocess.PIPE, text=True, check=True).stdout


def replay(stage, game, act, corpus):
    folder = corpus / game / act
    folder.mkdir(parents=True)
    (folder / "terrain.stage.json").write_text(json.dumps({**json.loads(stage.read_text()), "objects": []}))
    for name in ("script.jsonl", "expected.csv.gz"):
        (folder / name).symlink_to((SHARED / "conformance" / game / act / name).resolve())


def check_loop(stage, start, end, speed, layer):
    """Runs from `start` until x passes `end`, which must take the player over a loop's ceiling."""
    way = 1 if speed > 0 else -1
    script = stage.with_suffix(".jsonl")
    first = {"x": start[0], "y": start[1], "xsp": speed, "air": 1, "layer": layer}
    script.write_text(json.dumps({"start": first, "inputs": "R*200" if way > 0 else "L*200"}))
    overhead = False
    for row in csv.DictReader(io.StringIO(run("sim", stage, "--script", script))):
        overhead |= row["air"] == "0" and 112 < int(row["angle"]) < 144
        if overhead and way * (float(row["x"]) - end) > 0:
            return
    sys.exit(f"error: {stage.name}: the loop is not run from {start}")


def main():
    if not (SHARED / "samples" / "classic").is_dir() or not (SHARED / "conformance").is_dir():
        print(f"No classic acts in {SHARED}")
        return 77
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        for game, act, level in ACTS:
            project = SHARED / "samples" / "classic" / game / "SonLVL INI Files" / "SonLVL.ini"
            stage, again = work / f"{act}.stage.json", work / f"{act}-again.stage.json"
            run("import", project, "--level", level, "-o", stage)
            run("export", stage, "--classic", game, "-o", work / game)
            run("import", work / game / "SonLVL.ini", "--level", level, "-o", again)
            replay(stage, game, act, work / "imported")
            replay(again, game, act, work / "exported")
            for tried in (stage, again):
                left, right = LOOPS[act]
                check_loop(tried, left, right[0], 10, "a")
                check_loop(tried, right, left[0], -10, "a" if game == "s1" else "b")
        check = [sys.executable, SHARED / "conformance" / "check", "--corpus"]
        for corpus in ("imported", "exported"):
            if subprocess.run([*check, work / corpus, "--", PROGRAM], check=False).returncode != 0:
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
