#!/usr/bin/env bash
# Imports a map that does not say which layer is solid, adds a drawing to it as terrain, and exports and shares it.
# Usage: xvfb-run editor_converting.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/system/editor.sh
source "$(dirname "$0")/editor.sh"

# With no goal, sharing would end in a warning that must be answered.
cat >cave.tmx <<'XML'
<map orientation="orthogonal" width="3" height="2" tilewidth="128" tileheight="128">
 <tileset firstgid="1" name="t" tilewidth="128" tileheight="128" tilecount="1" columns="1"/>
 <layer name="One" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
 <layer name="Two" width="3" height="2"><data encoding="csv">1,0,0,0,0,0</data></layer>
 <objectgroup name="Things"><object id="1" type="goal" x="300" y="104"><point/></object></objectgroup>
</map>
XML
echo '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>' >disc.svg

"$program" edit --new 2>>"$work/stderr" &
turn_to $!
xdotool key ctrl+shift+i
choose Import "$work/cave.tmx"
eventually "it asks for the solid layers" find_window "^Which layers are solid"
xdotool windowfocus --sync "$found" key space
answer "Which layers are solid" Return
file=cave.stage.json
save
expect "the first layer is the ground" 'len(shapes), stage["size"], stage["start"][1]' "(1, [384, 256], 108)"

xdotool key ctrl+i
choose "Add a picture" "$work/disc.svg"
answer "Use a picture" alt+t
save
expect "the drawing is a second shape" 'len(shapes)' 2

xdotool key ctrl+shift+e
choose "Export as SVG" "$work/out"
eventually "the SVG is written" test -f out.svg
"$program" import out.svg -o back.stage.json >/dev/null 2>&1
cmp back.stage.json "$file" || fail "the exported SVG is not the stage"

xdotool key ctrl+alt+e
choose "Share as a web page" "$work/shared"
eventually "the page is written" test -f shared.html
"$program" export "$file" -o exported.html >/dev/null 2>&1
cmp <(grep 'id="module"' shared.html) <(grep 'id="module"' exported.html) || fail "the shared page has no player"
close_editor
