#!/usr/bin/env bash
# Thousands of random real events. The editor must live through them, and then save a stage that opens.
# Usage: xvfb-run editor_monkey.sh PROGRAM [SEED]. LOOPSMITH_TEST_EFFORT multiplies the events.
set -euo pipefail
monkey=$(realpath "$(dirname "$0")/monkey.py")
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

start_editor --new a.stage.json
read -r width height <<<"$(import -window "$window" -format '%w %h' info:)"
"$monkey" "${2:-1}" $((2000 * ${LOOPSMITH_TEST_EFFORT:-1})) "$width" "$height" | xdotool -

is_saved() {
    check_alive
    xdotool key Escape Escape Escape ctrl+s
    sleep 1
    [[ -f $file ]] && title_is "$file"
}
PATIENCE=500 eventually "it saves" is_saved
expect "the events have changed the stage" \
    'shapes == [{"path": "M0 640 H3072 V1024 H0 Z"}] and stage.get("objects") == [{"type": "goal", "x": 2880, "y": 616}]' False

# A paste waits for the clipboard, so one may have come after the save.
is_leaving() {
    has_exited || look_for "^Save before closing"
}
xdotool key ctrl+q
eventually "it exits, or asks to save" is_leaving
has_exited || answer "Save before closing" alt+s
await_exit
"$program" fmt "$file" >/dev/null
