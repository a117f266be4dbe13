#!/usr/bin/env bash
# Draws a stage from nothing, plays it, saves it, and gets later work back after a crash.
# Usage: xvfb-run editor_drawing.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

# place NAME X Y
place() {
    xdotool key slash type "$1"
    xdotool key Return
    click_at "$2" "$3"
    xdotool key Escape
}

# A strip that shows ground both while editing and while playing, well clear of the player.
photograph_ground() {
    photograph 100 780 400 60 "$1"
}

# ground_differs_from FILE: in at least a tenth of its pixels.
ground_differs_from() {
    photograph_ground now.png
    [[ $(convert "$1" now.png -compose difference -composite -threshold 0 -format '%[fx:mean>0.1]' info:) == 1 ]]
}

# The path is yellow, and leaves the start at the height of the player's centre.
shows_path() {
    photograph 100 610 70 20 path.png
    (($(convert path.png txt: | grep -c '#FFE040') >= 10))
}

# expect_solid WHAT X Y 0|1
expect_solid() {
    [[ $(convert solids.png -format "%[fx:p{$2,$3}.r]" info:) == "$4" ]] || fail "$1: ($2, $3) is not $4"
}

copy_has_late_ring() {
    local copy
    for copy in "$XDG_STATE_HOME"/loopsmith/recovery/*.stage.json; do
        [[ -f $copy && $(query '(150, 400) in places("ring")' "$copy") == True ]] && return
    done
    return 1
}

start_editor --new "colline é.stage.json"
calibrate

xdotool key p
click_at 180 640
drag 340 500 420 500
click_at 500 640
click_at 180 640
xdotool key o
drag 300 550 380 600
xdotool key x
place loop 660 630
xdotool key g
drag 290 440 390 440
place goal 800 540
xdotool key ctrl+shift+a
save

shows_path && fail "there is a path before any run"
photograph_ground editing.png
xdotool key F5
eventually "F5 plays" title_is "$file (playing)"
eventually "the game takes the canvas's place" ground_differs_from editing.png
photograph_ground standing.png
xdotool keydown Right
eventually "the view follows the running player" ground_differs_from standing.png
xdotool keyup Right key Escape
await_saved
eventually "the run's path is on the canvas" shows_path

expect "the hill is curved, and alone is cut" '[("C" in s["path"], len(s["cut"])) for s in shapes if "cut" in s]' \
    "[(True, 1)]"
expect "the loop has a side on each layer" '{"a", "b"} <= {s.get("layers") for s in shapes}' True
expect "the loop changes the player's layer" 'len(places("layer_switch")) > 0' True
expect "the rings are in a row" 'places("ring")' "[(290, 440), (314, 440), (338, 440), (362, 440), (386, 440)]"
expect "the goal settles on the ground" 'places("goal")' "[(800, 616), (2880, 616)]"
"$program" check "$file" 2>warnings || fail "check refuses the file: $(cat warnings)"
[[ ! -s warnings ]] || fail "check warns: $(cat warnings)"
"$program" fmt "$file" | cmp - "$file" || fail "fmt would change the file"
"$program" render "$file" --solids -o solids.png
expect_solid "the sky over the hill" 340 495 0
expect_solid "the hill's top" 340 505 1
expect_solid "the shoulder that the pen's drag made" 290 530 1
expect_solid "the hole" 340 575 0
expect_solid "the corner of the hole's box" 303 553 1
expect_solid "under the hole" 340 605 1

cp "$file" before.json
add_ring 150 400
eventually "the change is copied" copy_has_late_ring
kill -KILL "$editor"
wait "$editor" 2>/dev/null || true
cmp "$file" before.json || fail "the file was written without a save"

start_editor "$file"
answer "Recover unsaved changes" alt+r
save
expect "the late ring is recovered" 'places("ring")[0]' "(150, 400)"
diff <(grep -v '"x": 150' "$file" | tr -d ,) <(tr -d , <before.json) || fail "recovery changed something else"
close_editor
[[ -z $(ls "$XDG_STATE_HOME/loopsmith/recovery") ]] || fail "a copy outlives the save"
