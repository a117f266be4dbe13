#!/usr/bin/env bash
# What only a real window can get wrong: a key in mid-drag, the focus in a field, and the clipboard.
# Usage: xvfb-run editor_input.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

# above_floor_is ground|sky
above_floor_is() {
    photograph 400 580 16 16 patch.png
    local seen=(sky ground)
    [[ ${seen[$(convert patch.png -format '%[fx:mean.r>mean.b]' info:)]} == "$1" ]]
}

start_editor --new first.stage.json
calibrate
floor=$(query shapes)

hold 500 750 500 600
eventually "the ground follows the drag" above_floor_is ground
xdotool key Escape
eventually "Escape puts it back" above_floor_is sky
point_at 500 560
xdotool mouseup 1
add_ring 200 400
save
expect "the rest of a cancelled drag does nothing" shapes "$floor"

# On the canvas, minus and Return are commands.
xdotool key Tab type "600-2*16"
xdotool key Return Down
save
expect "a sum sets x, and Return gives the keys back to the canvas" 'places("ring")' "[(568, 401)]"

# GTK's split panes have their own use for F6.
xdotool key F6
eventually "F6 plays" title_is "first.stage.json (playing)"
xdotool key Escape
eventually "Escape goes back" title_is "first.stage.json"

xdotool key ctrl+c Down
save
first=$editor
start_editor --new second.stage.json
xdotool key ctrl+shift+v
save
expect "a ring is pasted from another process, as it was when copied" 'places("ring")' "[(568, 401)]"
close_editor
turn_to "$first"
close_editor
