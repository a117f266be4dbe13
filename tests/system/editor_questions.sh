#!/usr/bin/env bash
# Answers each question that stands between work and its loss.
# Usage: xvfb-run editor_questions.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

expect_rings() {
    expect "$1" '[x for x, y in places("ring")]' "$2"
}

mkdir "dossier é"
start_editor --new "dossier é/a.stage.json"
calibrate

add_ring 200 400
xdotool key ctrl+w
answer "Save before closing" alt+c
expect_rings "Cancel saves nothing" "[]"
add_ring 250 400
xdotool key ctrl+w
answer "Save before closing" alt+s
await_exit
expect_rings "Cancel keeps the work, and Save writes it" "[200, 250]"

start_editor "$file"
add_ring 300 400
xdotool key ctrl+q
answer "Save before closing" alt+d
await_exit
expect_rings "Discard saves nothing" "[200, 250]"

start_editor "$file"
add_ring 350 400
sed -i 's/"x": 200/"x": 210/' "$file"
xdotool key ctrl+s
answer "The file has changed on disk" alt+c
xdotool key ctrl+s
eventually "it asks again" find_window "^The file has changed on disk"
expect_rings "Cancel keeps the other program's file" "[210, 250]"
answer "The file has changed on disk" alt+o
await_saved
expect_rings "Overwrite writes ours" "[200, 250, 350]"

add_ring 400 400
rm -r "dossier é"
xdotool key ctrl+w
answer "Save before closing" alt+s
answer "The stage was not saved" alt+c
mkdir "dossier é"
save
expect_rings "a failed save keeps the window and its work" "[200, 250, 350, 400]"
add_ring 450 400
save
close_editor
