# shellcheck shell=bash
# Moves a system test into a scratch folder. On exit that goes, and so does whatever the test left running.

work=$(mktemp -d)
cd "$work" || exit
export SDL_AUDIODRIVER=none-such XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state
# Graphics drivers, GTK and fontconfig leak at exit, and are not what is tested.
export ASAN_OPTIONS=detect_leaks=0

clean_up() {
    local status=$? job
    [[ $status == 0 || ! -s $work/stderr ]] || cat "$work/stderr" >&2
    for job in $(jobs -pr); do
        kill -KILL "$job" 2>/dev/null || true
    done
    wait 2>/dev/null
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

check_stderr() {
    ! grep -Eq 'CRITICAL|WARNING|Sanitizer|runtime error' "$work/stderr" || fail "the program complained"
}

# eventually WHAT COMMAND...: waits on what is seen, never on how long a machine should take.
# PATIENCE, in seconds, shortens the wait while a failure is being looked into.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-90}))
    while ((SECONDS < deadline)); do
        "${@:2}" && return
        sleep 0.1
    done
    fail "never happened: $1"
}
