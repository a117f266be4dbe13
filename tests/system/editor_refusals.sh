#!/usr/bin/env bash
# The editor's exit status and message when it cannot start.
# Usage: editor_refusals.sh PROGRAM
set -euo pipefail

program=$1
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY
export GDK_BACKEND=x11 XDG_STATE_HOME=$work/state

# refuses STATUS PATTERN ARGUMENT...
refuses() {
    local status=0
    "$program" edit "${@:3}" 2>stderr || status=$?
    ((status == $1)) || fail "edit ${*:3} exited with status $status, not $1"
    grep -q -- "$2" stderr || fail "edit ${*:3} did not say: $2"
    check_stderr
}

printf '{"format": "loopsmith-stage",\n "version": 1,\n "size": oops}\n' >broken.stage.json
refuses 1 '^error: missing.stage.json: .*--new' missing.stage.json
refuses 1 '^error: broken.stage.json: line 3, column [0-9]' broken.stage.json
refuses 1 'such a file already' --new broken.stage.json
refuses 1 '^error: nowhere/a.stage.json: ' --new nowhere/a.stage.json
refuses 1 'no display' --new a.stage.json
refuses 2 --no-such-option --no-such-option
refuses 2 'one stage file' a.stage.json b.stage.json
