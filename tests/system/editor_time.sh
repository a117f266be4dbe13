#!/usr/bin/env bash
# Rewinds, steps and scrubs a run, and goes on from an edit in the middle of it.
# Usage: xvfb-run editor_time.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

# A blue sky over a pit, with brown for any ground.
cat >pit.stage.json <<'END'
{"format": "loopsmith-stage", "version": 1, "size": [2048, 1024], "start": [900, 500], "shapes": [], "objects": [],
 "scatter": 0, "theme": {"background": {"*": null}, "times": {"day": {"sky": ["#64a0f0"]}},
           "materials": {"ground": {"fill": null, "colour": "#b06020", "shade": "#0000"}}}}
END

# These places are the window's. The clock is in the game's view, at its top right.
clock() {
    import -window "$window" -crop 240x70+940+45 +repage -format '%#' info:
}

clock_is() {
    [[ $(clock) == "$1" ]]
}

clock_is_not() {
    ! clock_is "$1"
}

# colour_is X Y TEST
colour_is() {
    [[ $(import -window "$window" -crop "8x8+$1+$2" +repage -format "%[fx:$3]" info:) == 1 ]]
}

is_dimmed() {
    colour_is 500 200 'mean.b<0.6'
}

is_bright() {
    colour_is 500 200 'mean.b>0.8'
}

# By the colour of its mark on the timeline.
has_died() {
    [[ $(import -window "$window" -crop 740x30+430+790 +repage -depth 8 txt:) == *'#FF4545'* ]]
}

has_not_died() {
    ! has_died
}

start_editor pit.stage.json
xdotool key F5
eventually "F5 plays" title_is "$file (playing)"
eventually "the fall is marked on the timeline" has_died
xdotool key Return r
eventually "Enter pauses" is_dimmed
eventually "R clears the timeline" has_not_died
xdotool key comma
eventually "a step shows the frame undimmed" is_bright
first=$(clock)

xdotool key period
eventually "a frame forward moves the clock" clock_is_not "$first"
second=$(clock)
xdotool key period period comma comma comma
eventually "as many frames back give the first again" clock_is "$first"
xdotool key period
eventually "and the second" clock_is "$second"

xdotool key Return
eventually "it goes on to the same death" has_died
xdotool key Return keydown u
eventually "holding U rewinds to the start" clock_is "$first"
xdotool keyup u mousemove --window "$window" 470 840 mousedown 1
eventually "a press on the timeline goes to a later frame" clock_is_not "$first"
xdotool mousemove --window "$window" 400 840 mouseup 1
eventually "a drag goes back" clock_is "$first"

# The player waits in the middle of the canvas, and is buried there.
xdotool key F7
eventually "F7 edits" title_is "$file"
xdotool key r mousemove --window "$window" 450 340 mousedown 1 mousemove --window "$window" 700 500 \
    mousemove --window "$window" 1000 700 mouseup 1 key F7
eventually "F7 returns to the run" title_is "*$file (playing)"
eventually "there is ground below the player" colour_is 500 620 'mean.r>mean.b'
eventually "and sky around it" colour_is 500 380 'mean.b>0.8'
has_died || fail "the run did not wait for a move"
xdotool key Up
eventually "a move goes on, and drops the death" has_not_died
xdotool key Escape
save
expect "the edit is an ordinary one" 'len(shapes)' 1
close_editor
