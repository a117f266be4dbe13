#!/usr/bin/env bash
# Edits a pack that someone zipped by hand, saves it elsewhere, and packs it again.
# Usage: xvfb-run editor_packs.sh PROGRAM
set -euo pipefail
lair=$(realpath "$(dirname "$0")/../../docs/new-boss")
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

mkdir tmp plain
export TMPDIR=$work/tmp
python3 -m zipfile -c lair.zip "$lair"
start_editor lair.zip
xdotool key ctrl+a Up
save
python3 -m zipfile -e lair.zip saved
[[ $(query 'places("ring")' saved/new-boss/lair.stage.json) == "[(120, 579)]" ]] || fail "the edit is not in the zip"
cmp saved/new-boss/lair.run.jsonl "$lair/lair.run.jsonl" || fail "an entry was lost"

echo "someone else's" >plain/gloop.png
xdotool key ctrl+shift+s
choose "Save the stage" "$work/plain/mine"
eventually "it asks first" find_window "^Overwrite other files"
[[ $(ls plain) == gloop.png ]] || fail "it wrote before asking"
answer "Overwrite other files" alt+o
file=plain/mine.stage.json
await_saved
cmp plain/gloop.png "$lair/gloop.png" || fail "the picture was not copied"

xdotool key ctrl+shift+p
choose "Pack the stage" "$work/mine"
eventually "the pack is written" test -f mine.zip
"$program" pack "$file" -o same.zip
cmp mine.zip same.zip || fail "the editor and the command pack differently"
close_editor
! compgen -G "tmp/loopsmith-*" || fail "unpacked files were left"
