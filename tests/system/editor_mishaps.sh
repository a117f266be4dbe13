#!/usr/bin/env bash
# No work is lost to a death in mid-save, a full disk, a read-only folder, or a second window on the same stage.
# Usage: xvfb-run editor_mishaps.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"
ulimit -c 0

expect_rings() {
    expect "$1" '[x for x, y in places("ring")]' "$2"
}

has_copy() {
    compgen -G "$XDG_STATE_HOME/loopsmith/recovery/*.stage.json" >/dev/null
}

# Root could write anywhere.
unprivileged=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
"${unprivileged[@]}" true 2>/dev/null || unprivileged=()

# start_with SIGNAL_OPTION [--new] FILE
start_with() {
    file=${*: -1}
    "${unprivileged[@]}" env "$1" "$program" edit "${@:2}" 2>>"$work/stderr" &
    turn_to $!
}

mkdir stages
start_with --default-signal=XFSZ --new stages/a.stage.json
calibrate

# The system kills a program that writes past its limit for a file's size, so this dies half way through.
add_ring 200 400
eventually "a copy is kept" has_copy
cp "$file" before.json
prlimit --pid "$editor" --fsize=100:
xdotool key ctrl+s
eventually "it dies" has_exited
status=0
wait "$editor" || status=$?
((status == 128 + $(kill -l XFSZ))) || fail "the editor ended with status $status, and not in mid-save"
cmp "$file" before.json || fail "a death in mid-save spoilt the file"

# With that signal ignored, the write fails as on a full disk.
start_with --ignore-signal=XFSZ "$file"
answer "Recover unsaved changes" alt+r
await_unsaved
prlimit --pid "$editor" --fsize=100:
xdotool key ctrl+s
answer "The stage was not saved" alt+c
cmp "$file" before.json || fail "a full disk spoilt the file"
prlimit --pid "$editor" --fsize=unlimited:
save
expect_rings "the work outlives a death and a full disk" "[200]"

add_ring 250 400
chmod a-w stages
if "${unprivileged[@]}" touch stages/probe 2>/dev/null; then
    echo "This user can write to any folder, so a read-only one is not tried."
else
    xdotool key ctrl+s
    answer "The stage was not saved" alt+c
fi
chmod u+w stages
expect_rings "a read-only folder is left alone" "[200]"
save
expect_rings "the work outlives a read-only folder" "[200, 250]"

first=$editor
start_editor "$file"
add_ring 300 400
save
close_editor
turn_to "$first"
add_ring 350 400
xdotool key ctrl+s
answer "The file has changed on disk" alt+c
expect_rings "one window does not save over another unasked" "[200, 250, 300]"
await_unsaved
xdotool key ctrl+q
answer "Save before closing" alt+d
await_exit
