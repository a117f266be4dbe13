#!/usr/bin/env bash
# Remaps a key from the menu, then plays a game of two stages with it, in a real window.
# Usage: xvfb-run game.sh PROGRAM
set -euo pipefail

# shellcheck source=tests/system/playing.sh
source "$(dirname "$0")/playing.sh"
settings=$XDG_CONFIG_HOME/loopsmith/settings.json
records=$XDG_STATE_HOME/loopsmith/records.json

for goal in 200 260; do
    cat >"$goal.stage.json" <<END
{"format": "loopsmith-stage", "version": 1, "name": "Window test", "size": [4000, 700], "start": [96, 580],
 "theme": $plain_theme,
 "shapes": [{"path": "M0 600 H4000 V700 H0 Z"}], "objects": [{"type": "goal", "x": $goal, "y": 576}]}
END
done
echo '{"format": "loopsmith-game", "version": 1, "name": "Window test", "stages": ["200.stage.json", "260.stage.json"]}' >two.game.json

has_records() {
    [[ -f $records && $(grep -c "\"$1\"" "$records") == "$2" ]]
}

# R is also the shortcut for restarting, which would keep the player from ever reaching the goal.
open_window 200.stage.json --record run.jsonl --character flyer
xdotool key Escape Down Down Down Return Down Down Down Return r
eventually "the new key is saved" grep -qs '"R"' "$settings"
xdotool key Escape Escape Right keydown r
eventually "the new key reaches the goal" has_records flyer 1
xdotool keyup r
close_window
[[ $(wc -l <run.jsonl) == 1 ]] || fail "a bound key is still a shortcut: $(cat run.jsonl)"
grep -Eq '"flyer", "inputs": "(\.[*0-9]* )?R\*[0-9]+( \.[*0-9]*)?"' run.jsonl || fail "the recording is wrong: $(cat run.jsonl)"
"$program" sim 200.stage.json --script run.jsonl --last | grep -q ',finished$' || fail "the recording does not finish"

open_window two.game.json
xdotool key Return Left Return keydown r
eventually "both stages are finished by the glider, with the remembered key" has_records glider 2
xdotool keyup r
eventually "the ending comes up" sky_is_dimmed
xdotool key Down Return
wait "$game" || fail "quitting from the ending gave status $?"
grep -q '"glider"' "$settings" || fail "the character is not remembered"
