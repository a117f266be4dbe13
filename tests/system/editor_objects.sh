#!/usr/bin/env bash
# A switch is wired to a door, a tube's path is drawn, and an enemy is changed in its own window.
# Usage: xvfb-run editor_objects.sh PROGRAM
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

start_editor --new wired.stage.json
calibrate

sky_differs_from() {
    photograph 100 400 300 100 now.png
    ! cmp -s <(convert "$1" rgb:-) <(convert now.png rgb:-)
}

photograph 100 400 300 100 background.png
xdotool key b
eventually "B takes the background away" sky_differs_from background.png

place switch 200 630
place door 400 630
xdotool key w
drag 200 634 400 590
xdotool key Escape
place tube 300 300
xdotool key shift+p
click_at 450 350
xdotool key Return Escape
place crab 500 620
save
expect "the switch is wired" '[o.get("targets") for o in stage["objects"] if o["type"] == "switch"]' "[['door1']]"
expect "the door is the wire's end" '[o.get("id") for o in stage["objects"] if o["type"] == "door"]' "['door1']"
expect "the pen drew the path" '[o.get("path") for o in stage["objects"] if o["type"] == "tube"]' "['M0 0 L150 50']"

xdotool key shift+e
eventually "the enemy's window opens" find_window '^Edit an enemy'
form=$found
# From the preview, Tab goes round to the first field: the picture.
xdotool windowraise "$form" windowfocus --sync "$form" key Tab Tab ctrl+a type frog
xdotool key Return
eventually "a copy of the enemy is written" test -f crab-2.enemy.json
xdotool key Escape
eventually "Escape closes the window" is_gone "$form"
turn_to "$editor"
save
grep -q '"frog"' crab-2.enemy.json || fail "the copy has not the new picture"
expect "the object uses the copy" '[o["file"] for o in stage["objects"] if o["type"] == "enemy"]' "['crab-2.enemy.json']"
"$program" check "$file" >/dev/null
close_editor
