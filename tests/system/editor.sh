# shellcheck shell=bash
# Works the editor with real pointer and key events, and reads its window and files.
#
# The editor takes events in the order sent, so a test waits only before it looks at something.

program=$1
# shellcheck source=tests/system/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
export XDG_STATE_HOME="$work/état 状態" XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data
export XDG_CACHE_HOME=$work/cache LC_ALL=C.UTF-8 GDK_BACKEND=x11 GDK_SCALE=1
# With no session bus, GTK would warn that it cannot reach a screen reader.
export GTK_A11Y=none GSETTINGS_BACKEND=memory
# GTK has threads of its own, whose locks ThreadSanitizer cannot see. This leaves it our own reads and writes.
export TSAN_OPTIONS="${TSAN_OPTIONS:-} ignore_interceptors_accesses=1"

check_alive() {
    ! has_exited || fail "the editor has gone"
}

# look_for PATTERN: sets `found` to the editor's window with such a title.
look_for() {
    found=$(xdotool search --all --onlyvisible --pid "$editor" --name "$1" 2>/dev/null)
}

find_window() {
    check_alive
    look_for "$1"
}

# turn_to PROCESS: makes it the editor that is worked. There is no window manager to do so.
turn_to() {
    editor=$1
    eventually "the editor's window is shown" find_window ' - Loopsmith$'
    window=$found
    xdotool windowraise "$window" windowfocus --sync "$window"
}

# start_editor [--new] FILE
start_editor() {
    file=${*: -1}
    "$program" edit "$@" 2>>"$work/stderr" &
    turn_to $!
}

has_exited() {
    ! kill -0 "$editor" 2>/dev/null
}

await_exit() {
    eventually "the editor exits" has_exited
    wait "$editor" || fail "the editor exited with status $?"
    check_stderr
}

close_editor() {
    xdotool key ctrl+q
    await_exit
}

title_is() {
    check_alive
    [[ $(xdotool getwindowname "$window") == "$1 - Loopsmith" ]]
}

await_unsaved() {
    eventually "the title shows unsaved work" title_is "*${file##*/}"
}

await_saved() {
    eventually "the title shows that all is saved" title_is "${file##*/}"
}

save() {
    await_unsaved
    xdotool key ctrl+s
    await_saved
}

is_gone() {
    ! xdotool getwindowname "$1" &>/dev/null
}

# answer QUESTION KEY
answer() {
    eventually "it asks: $1" find_window "^$1"
    local dialog=$found
    xdotool windowraise "$dialog" windowfocus --sync "$dialog" key "$2"
    eventually "$2 answers: $1" is_gone "$dialog"
    xdotool windowfocus "$window" 2>/dev/null || true # The answer may have closed it.
}

# choose DIALOG PATH
choose() {
    eventually "the chooser is shown: $1" find_window "^$1"
    local dialog=$found
    xdotool windowraise "$dialog" windowfocus --sync "$dialog" key ctrl+a type "$2"
    sleep 0.5
    eventually "the chooser takes $2" accepted "$dialog"
    xdotool windowfocus "$window"
}

# The chooser ignores Return while it reads a folder. But a second one sent too soon would answer the next dialog.
accepted() {
    local again=$((SECONDS + 12))
    xdotool key Return
    while ((SECONDS < again)); do
        is_gone "$1" && return
        sleep 0.1
    done
    false
}

# query EXPRESSION [FILE]: Python's value for it, given `stage`, its `shapes`, and `places(TYPE)` of its objects.
query() {
    python3 - "$1" "${2:-$file}" <<'END'
import json, sys
stage = json.load(open(sys.argv[2], encoding="utf-8"))
shapes = stage.get("shapes", [])
def places(kind):
    return sorted((o["x"], o["y"]) for o in stage["objects"] if o["type"] == kind)
print(eval(sys.argv[1]))
END
}

# expect WHAT EXPRESSION VALUE
expect() {
    local value
    value=$(query "$2")
    [[ $value == "$3" ]] || fail "$1: $2 is $value, not $3"
}

# Finds where the stage lies in the window from where a ring lands, and takes the ring back. It holds for every
# window on a stage with the same start.
calibrate() {
    local width height x y
    read -r width height <<<"$(import -window "$window" -format '%w %h' info:)"
    xdotool mousemove --window "$window" $((width / 2)) $((height / 3)) key g click 1 key Escape
    save
    read -r x y <<<"$(query '"%d %d" % places("ring")[0]')"
    left=$((width / 2 - x)) top=$((height / 3 - y))
    xdotool key ctrl+z
    save
}

# From here on, places are the stage's.

point_at() {
    xdotool mousemove --window "$window" $((left + $1)) $((top + $2))
}

click_at() {
    point_at "$1" "$2"
    xdotool click 1
}

# hold X Y TO_X TO_Y: a drag that is not let go.
hold() {
    point_at "$1" "$2"
    xdotool mousedown 1
    point_at $((($1 + $3) / 2)) $((($2 + $4) / 2))
    point_at "$3" "$4"
}

drag() {
    hold "$@"
    xdotool mouseup 1
}

add_ring() {
    xdotool key g
    click_at "$1" "$2"
    xdotool key Escape
}

# photograph X Y WIDTH HEIGHT FILE
photograph() {
    import -window "$window" -crop "$3x$4+$((left + $1))+$((top + $2))" +repage -depth 8 "$5"
}
