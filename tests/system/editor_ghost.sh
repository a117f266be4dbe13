#!/usr/bin/env bash
# A ghost runs off a ramp, and its landing follows the ramp while that is still being dragged.
# Usage: xvfb-run editor_ghost.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

# Sets `landing` to the x of the first mark in a landing's magenta, in a strip just above the ground.
find_landing() {
    local first
    photograph 300 600 500 40 strip.png
    first=$(convert strip.png txt:- | awk -F, '/#E000C0/ && (!x || $1 + 0 < x) { x = $1 + 0 } END { print x }')
    [[ -n $first ]] && landing=$((300 + first))
}

# lands_within LEAST MOST
lands_within() {
    find_landing && ((landing >= $1 && landing <= $2))
}

start_editor --new haunted.stage.json
calibrate

xdotool key slash type ramp
xdotool key Return
click_at 200 640
xdotool key k
drag 40 610 140 610
xdotool key Escape Escape
save
expect "the drag threw a ghost" 'stage["editor"]["ghosts"]' "[{'x': 40, 'y': 620, 'speed': 7}]"
eventually "the ghost lands beyond the ramp" lands_within 400 700
before=$landing

# The run-up is level and at a steady speed, so the landing moves as far as the ramp, to within a frame's travel.
hold 340 625 420 625
eventually "the landing follows the ramp in mid-drag" lands_within $((before + 70)) $((before + 90))
xdotool key Escape mouseup 1
eventually "the landing comes back when the drag is cancelled" lands_within "$before" "$before"
close_editor
