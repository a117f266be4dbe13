#!/usr/bin/env bash
# Replays recordings of the original games. They are not ours to ship, so without them this is skipped.
# Usage: conformance.sh PROGRAM SOURCE_DIR
set -euo pipefail

check=${LOOPSMITH_CONFORMANCE:-$2/../shared/conformance}/check
if [[ ! -f $check ]]; then
    echo "No recordings at $check"
    exit 77
fi
exec python3 "$check" -- "$1"
