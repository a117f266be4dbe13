#!/usr/bin/env bash
# The engine cross-compiles for Windows with no warning, as a static library and a DLL. It is not run.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -S "$1" -B "$work" -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DCMAKE_BUILD_TYPE=None -DLOOPSMITH_ENGINE_ONLY=ON -DLOOPSMITH_WERROR=ON >/dev/null
cmake --build "$work" -j 1 | grep -v '^\[' || ((PIPESTATUS[0] == 0))
x86_64-w64-mingw32-objdump -p "$work/libloopsmith_engine.dll" | grep '] ls_world_step$'
