#!/usr/bin/env bash
# Installs a build, moves it, and uses its programs and libraries from there.
set -euo pipefail
readonly build=$1 source=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "error: $1" >&2
    exit 1
}

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first "moved é"
readonly prefix="$work/moved é"
readonly data=$prefix/share/loopsmith
export PATH=$prefix/bin:$PATH

cp -r "$data/themes/coast" "$data/themes/only-installed"
loopsmith theme list | grep only-installed >/dev/null || fail "the program does not use the data beside it"
loopsmith sim "$data/stages/pangolin-coast.stage.json" --script "$data/stages/pangolin-coast.run.jsonl" --verify
loopsmith export "$data/stages/pangolin-coast.stage.json" -o page.html

grep -F '.B \-\-verify' "$prefix/share/man/man1/loopsmith.1" >/dev/null || fail "the man page lacks an option"
desktop-file-validate "$prefix/share/applications/loopsmith-editor.desktop"
update-mime-database "$prefix/share/mime" 2>/dev/null
grep -F 'application/x-loopsmith-stage:*.stage.json' "$prefix/share/mime/globs2" >/dev/null || fail "no file type"

# shellcheck source=packaging/completion.sh
source "$prefix/share/bash-completion/completions/loopsmith"
completes() {
    COMP_WORDS=(loopsmith "${@:2}") COMP_CWORD=$(($# - 1)) COMPREPLY=()
    _loopsmith loopsmith
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "'${*:2}' completes to '${COMPREPLY[*]}'"
}
completes "sim solve sound" s
completes "--verify" sim a.stage.json --v
completes "pictures" theme p
completes "" sim h

library=$(find "$prefix" -name libloopsmith_engine.so)
symbols=$(nm -D --defined-only "$library" | cut -d' ' -f3)
grep -x ls_world_step <<<"$symbols" >/dev/null || fail "ls_world_step is not exported"
for symbol in $symbols; do
    grep -rqE "\b$symbol\(" "$prefix/include" || fail "$symbol is exported but not public"
done
if nm -g --defined-only "${library%.so}.a" | grep -E ' [A-Z] ' | grep -v ' ls_'; then
    fail "the static library has names without ls_"
fi

cat >flat.stage.json <<'END'
{"format": "loopsmith-stage", "version": 1, "size": [900, 700], "start": [96, 580],
 "shapes": [{"path": "M0 600 H900 V700 H0 Z"}],
 "objects": [{"type": "ring", "x": 200, "y": 580}, {"type": "goal", "x": 300, "y": 576}]}
END
try_examples() {
    [[ $("$1/headless" flat.stage.json) == "finished at x = 30"*"with 1 rings" ]] || fail "headless, by $1"
    SDL_VIDEODRIVER=dummy env --default-signal=TERM "$1/sdl_game" >played &
    # SDL turns that signal into a request to quit, once it has begun to catch it.
    while kill -0 $! && ! grep -qE '^SigCgt:.*[4567cdef]...$' /proc/$!/status; do
        sleep 0.1
    done
    sleep 1
    kill $!
    wait $! || fail "sdl_game failed, by $1"
    [[ $(<played) == "0 rings in "* ]] || fail "sdl_game did not play, by $1"
}
cmake -S "$prefix/share/doc/loopsmith/examples" -B cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build cmake
try_examples cmake

# pkg-config's output is split at spaces.
mv "$prefix" plain
libraries=$(dirname "$(find "$work/plain" -name libloopsmith_engine.so)")
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries
mkdir pkg-config
read -ra flags < <(pkg-config --cflags --libs loopsmith-stage)
cc "$source/examples/headless.c" "${flags[@]}" -o pkg-config/headless
read -ra flags < <(pkg-config --cflags --libs loopsmith-engine sdl2)
cc "$source/examples/sdl_game.c" "${flags[@]}" -o pkg-config/sdl_game
try_examples pkg-config
