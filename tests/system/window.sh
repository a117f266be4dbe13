#!/usr/bin/env bash
# Plays in a real window, with real key presses, on a machine with no sound device.
# Usage: xvfb-run window.sh PROGRAM
set -euo pipefail

# shellcheck source=tests/system/playing.sh
source "$(dirname "$0")/playing.sh"

cat >test.stage.json <<END
{"format": "loopsmith-stage", "version": 1, "name": "Window test", "size": [4000, 700], "start": [96, 580],
 "theme": $plain_theme,
 "shapes": [{"path": "M0 600 H4000 V700 H0 Z"}, {"path": "M300 560 h3700 v40 H300 Z"}],
 "objects": [{"type": "goal", "x": 500, "y": 536}]}
END

sky_is_tinted() {
    local red blue
    read -r red _ blue <<<"$(pixel 0.75 0.01)"
    ((red < 50 && blue > 150))
}

speeds_are_shown() {
    local red green blue
    read -r red green blue <<<"$(pixel 0.017 0.125)"
    ((red + green + blue < 260))
}

# The ground fills the bottom of the view at any size, if the picture has followed the window.
shows_ground_at_size() {
    local red blue
    read -r red _ blue <<<"$(pixel 0.97 0.97)"
    [[ $(identify -format %wx%h shot.ppm) == "$1" ]] && ((red > blue + 40))
}

# Hops on to the step, which holding right alone cannot climb. Reaching the goal saves the recording.
hop_to_goal() {
    xdotool keydown space sleep 0.3 keyup space
    [[ -f run.jsonl ]] && "$program" sim test.stage.json --script run.jsonl --last | grep -q ',finished$'
}

open_window test.stage.json --record run.jsonl
eventually "the sky is drawn" sky_is_bright
sky_is_tinted && fail "a dry stage is tinted"
xdotool key Return
eventually "Enter pauses" sky_is_dimmed
xdotool key Return
eventually "Enter resumes" sky_is_bright
speeds_are_shown && fail "the speeds are shown before F3"
xdotool key F3
eventually "F3 shows the speeds" speeds_are_shown
xdotool key F3 windowsize --sync "$window" 800 360
eventually "the picture follows the window" shows_ground_at_size 800x360
xdotool keydown Right
eventually "Right and Space reach the goal" hop_to_goal
xdotool keyup Right
close_window
grep -q 'RJ' run.jsonl || fail "the recording has no running jump: $(cat run.jsonl)"

# Only the script has water, so a tinted view shows that it is being replayed.
echo '{"water": 0, "inputs": "R*5"}' >flooded.jsonl
open_window test.stage.json --replay flooded.jsonl
eventually "the replay's water is drawn" sky_is_tinted
close_window
