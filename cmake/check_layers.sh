#!/usr/bin/env bash
# Keeps includes going one way, down the list in docs/architecture.md, and the engine free of libraries.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

status=0

# allow FOLDER PATTERN: every #include in FOLDER must match PATTERN.
allow() {
    if grep -rnE '^#include' "$1" | grep -vE "#include ($2)"; then
        echo "error: $1 may not include the above" >&2
        status=1
    fi
}

readonly c_library='<(immintrin|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string)\.h>'
readonly public='"loopsmith/[a-z_]+\.h"'

allow include "$c_library|$public"
below=
for part in base terrain player objects world script draw sound menu; do
    below+=${below:+|}$part
    allow "src/engine/$part" "$c_library|$public|\"engine/($below)/"
done
if grep -rn 'loopsmith/stage_file\.h' src/engine; then
    echo "error: the engine may not read files" >&2
    status=1
fi

allow src/play "$c_library|$public|\"(engine|play)/"
allow src/parcel "$c_library|$public|\"(engine|parcel)/"
allow apps/web/module "$c_library|$public|\"(engine|play|parcel|web/module)/"
allow src/stage "<[^S]|$public|\"(engine/|play/game_def|stage/)"
allow src/pictures "<[^S]|$public|\"(engine/(base|draw)|stage|pictures)/"
allow src/sounds "<[^S]|$public|\"(engine/sound|stage|sounds)/"
allow src/curves "<[^S]|$public|\"(engine/base|stage|curves)/"
allow src/convert "<[^S]|$public|\"(engine|parcel|stage|pictures|sounds|curves|convert)/"
allow src/solver "<[^S]|$public|\"(engine|stage|solver)/"
allow src/edit "<(glib|math|errno|fcntl|unistd|sys/|std|string)|$public|\"(engine|stage|pictures|sounds|curves|convert|solver|edit)/"
allow apps/game "<|$public|\"(engine/(base|draw|sound|menu)|play|stage|pictures|sounds|game)/"
allow apps/editor "<|$public|\"(engine/(draw|menu)|play|stage|pictures|curves|convert|solver|edit|game|editor)/"
allow apps/cli "<[^S]|$public|\"(engine/(base|sound)|stage|pictures|sounds|convert|solver|game|cli)/"
exit "$status"
