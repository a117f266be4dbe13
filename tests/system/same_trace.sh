#!/usr/bin/env bash
# Another compiler and optimisation level must give, byte for byte, the traces that this build gives.
# Usage: same_trace.sh PROGRAM SOURCE_DIR COMPILER LEVEL
set -euo pipefail

program=$1 source=$2 compiler=$3 level=$4
other=$PWD/$compiler$level
cmake -S "$source" -B "$other" -G Ninja -DCMAKE_C_COMPILER="$compiler" -DCMAKE_BUILD_TYPE=Plain \
    -DCMAKE_C_FLAGS="$level" -DLOOPSMITH_TESTS=ON -DLOOPSMITH_SIM_ALONE=ON \
    -DLOOPSMITH_WERROR="${LOOPSMITH_WERROR:-OFF}" >/dev/null
cmake --build "$other" --target sim_alone

for stage in "$source"/data/stages/*.stage.json; do
    script=${stage%.stage.json}.run.jsonl
    "$other/tests/sim_alone" "$stage" --script "$script" --last | grep -q ',finished$'
    # The same buttons under other rules go astray, which covers more ground than the finishing run does.
    for rules in modern s1 s2 s3k; do
        sed "s/^{/{\"rules\": \"$rules\", /" "$script"
    done >"$other/runs.jsonl"
    for objects in "" --objects=scattered_ring; do
        "$program" sim "$stage" --script "$other/runs.jsonl" $objects >"$other/expected.csv"
        "$other/tests/sim_alone" "$stage" --script "$other/runs.jsonl" $objects | cmp - "$other/expected.csv"
        (($(wc -l <"$other/expected.csv") > 1))
    done
done
