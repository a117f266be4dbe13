#!/usr/bin/env bash
# The solver stops cleanly when it is interrupted, and keeps within its memory.
# Usage: solver.sh PROGRAM SOURCE_DIR MEASURES_MEMORY
set -euo pipefail
program=$1 stages=$2/data/stages
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cat >wall.stage.json <<'JSON'
{"format": "loopsmith-stage", "version": 1, "size": [4000, 700], "start": [96, 580],
 "shapes": [{"path": "M0 600 H3000 V100 H4000 V700 H0 Z"}], "objects": [{"type": "goal", "x": 3500, "y": 76}]}
JSON

# interrupt STAGE PROGRESS: once it has said that.
interrupt() {
    # A job in the background of a script would ignore Ctrl-C.
    env --default-signal=INT "$program" solve "$1" -o run.jsonl --seconds 600 >out 2>err &
    eventually "it shows progress" grep -q "$2" err
    kill -INT $!
    status=0
    wait $! || status=$?
}

interrupt wall.stage.json "as far as"
[[ $status == 1 && ! -e run.jsonl ]] || fail "an unsolved search ended with $status"
grep -q "not found when stopped.*furthest place reached is (29" err || fail "it said: $(cat err)"

interrupt "$stages/pangolin-coast.stage.json" "so far"
[[ $status == 0 ]] || fail "a solved search ended with $status"
"$program" sim "$stages/pangolin-coast.stage.json" --script run.jsonl --last | grep -q ',finished$' || fail "the run is lost"

[[ $3 == 1 ]] || exit 0
python3 - "$program" <<'PYTHON'
import json, resource, subprocess, sys
# Each ring makes each snapshot larger.
stage = json.load(open("wall.stage.json"))
stage["objects"] += [{"type": "ring", "x": i % 2000, "y": 0} for i in range(30000)]
json.dump(stage, open("wall.stage.json", "w"))
for megabytes, within in ((64, True), (1024, False)):
    subprocess.run([sys.argv[1], "solve", "wall.stage.json", "-o", "none", "-q", "--steps", "3000000", "--memory", str(megabytes)],
                   stderr=subprocess.DEVNULL, check=False)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    assert (peak <= 64) == within, f"{peak} MB with --memory {megabytes}"
PYTHON
