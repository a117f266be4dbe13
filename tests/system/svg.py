#!/usr/bin/env python3
"""Imports drawings, and compares the solid pixels with those that rsvg-convert covers.

Usage: svg.py PROGRAM SOURCE_DIR own|samples
The samples are not ours to ship, so without them that run is skipped.
"""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

STAR = "M100 10L153 180L14 72H186L47 180Z"
BOX = '<rect x="20" y="20" width="160" height="160" %s/>'
DRAWINGS = {
    "shapes": '<rect x="5%" y="1cm" width="60" height="30pt" rx="12"/><circle cx="150" cy="50" r="2em"/>'
    '<ellipse cx="50" cy="150" rx="40" ry="20"/><polygon points="110,110 190,120 150,190"/>',
    "transforms": '<g transform="translate(100,20)rotate(30) skewX(20)"><path transform="matrix(1 .2 0 -1 0 90)" '
    'd="M0 0h60q30 30 0 60t-40 10a20 30 15 1 1-20-70z"/></g>',
    "even-odd": f'<path fill-rule="evenodd" d="{STAR}M5 5h40v40H5zM15 15h20v20H15z"/>',
    "viewports": '<symbol id="s" viewBox="0 0 10 20" preserveAspectRatio="xMaxYMin slice"><circle cx="5" cy="3" '
    'r="3"/></symbol><use href="#s" x="10" y="10" width="80" height="50"/><svg x="100" y="100" width="90" '
    'height="60" viewBox="0 0 10 10"><rect x="-9" width="15" height="50%"/></svg>',
    "switch": '<switch><rect requiredExtensions="x" width="99" height="99"/><a><circle cx="99" cy="99" r="50"/></a>'
    '<rect width="200" height="20"/></switch>',
    "cascade": "<style>/* } */rect{fill:none}g>.a{fill:red}#b{fill:none}g [x='100']{fill:blue!important}"
    '.c.d{fill:currentColor}</style><g color="transparent"><rect class="a" width="50" height="50"/>'
    '<rect id="b" class="a" x="50" width="50" height="90"/><rect x="100" style="fill:none" width="50" height="70"/>'
    '<rect class="c d" y="100" width="50" height="50"/><rect fill="red" x="60" y="100" width="50" height="50"/></g>',
    "places": "<style>g>:nth-child(3n - 1),g>:nth-last-child(-n+2),g circle:first-of-type,"
    "rect:nth-of-type(4),.b>:nth-child( odd ){fill:none}</style>"
    + "".join(
        f'<g class="{name}"><circle cx="9" cy="{y}" r="9"/><circle cx="29" cy="{y}" r="9"/>'
        + "".join(f'<rect x="{x}" y="{y}" width="18" height="70"/>' for x in range(40, 200, 20)) + "</g>"
        for name, y in (("a", 10), ("b", 100))
    ),
    "unseen": BOX % 'opacity="0"' + BOX % 'fill="#ff000000"' + '<g visibility="hidden">' + BOX % ""
    + '<circle cx="50" cy="50" r="40" visibility="visible"/></g><g display="none">' + BOX % "" + "</g>",
    "clips": '<clipPath id="a" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".4"/></clipPath>'
    f'<clipPath id="b"><path clip-rule="evenodd" d="{STAR}"/></clipPath>'
    + '<g clip-path="url(#b)">' + BOX % 'clip-path="url(#a)"' + "</g>",
    "mask": '<mask id="m">' + BOX % 'fill="white"' + '<circle cx="90" cy="90" r="50"/></mask>'
    '<circle cx="100" cy="100" r="95" mask="url(#m)"/>',
    "pattern": '<pattern id="p" width="40" height="40" patternUnits="userSpaceOnUse" patternTransform="translate(5)">'
    '<rect width="30" height="20"/></pattern>' + BOX % 'fill="url(#p)"',
    "gradient": '<linearGradient id="g"><stop offset=".5"/><stop offset=".5" stop-opacity="0"/></linearGradient>'
    + BOX % 'fill="url(#g)"',
    "joins": '<g fill="none" stroke="red" stroke-width="14"><path d="M20 80L40 20L60 80L70 30L75 80"/>'
    '<path stroke-linejoin="round" stroke-linecap="square" d="M110 80L130 20L180 70"/>'
    '<path stroke-linejoin="bevel" d="M20 120H90V180Z"/><path stroke-linecap="round" d="M130 130h0M150 170l30-9"/></g>',
    "tight": '<g fill="none" stroke="red" stroke-width="30"><rect x="30" y="30" width="50" height="40" rx="4"/>'
    '<path stroke-linecap="round" transform="scale(1 .6)" d="M40 280C240 100 0 100 170 280"/></g>',
    "dashes": '<g fill="none" stroke="red" stroke-width="12"><circle cx="100" cy="100" r="80" stroke-dasharray="40 9 20" '
    'stroke-dashoffset="-15"/><path d="M60 100h85" stroke-dasharray="0 20" stroke-linecap="round"/></g>',
    "markers": '<marker id="m" viewBox="0 0 10 10" refX="2" refY="5" orient="auto" markerWidth="5" markerHeight="5">'
    '<path d="M0 0L10 5L0 10z"/></marker><path d="M30 150L80 40L150 130" fill="none" stroke="red" '
    'stroke-width="6" style="marker:url(#m)"/>',
    "names": '<g id="top"><circle id="ring" cx="100" cy="100" r="60"/><rect id="notes" width="30" height="30"/></g>',
}


def grey(picture, *options):
    return subprocess.run(["convert", picture, *options, "-depth", "8", "gray:-"], check=True, capture_output=True).stdout


def agreement(program, drawing, scale, work):
    """Of the pixels that either covers. One that is partly covered may go either way."""
    stage, ours, theirs = (f"{work}/{name}" for name in ("a.stage.json", "ours.png", "theirs.png"))
    subprocess.run([program, "import", drawing, "--scale", str(scale), "-o", stage], check=True, capture_output=True)
    subprocess.run([program, "render", stage, "--solids", "-o", ours], check=True, capture_output=True)
    subprocess.run(["rsvg-convert", "--zoom", str(scale), drawing, "-o", theirs], check=True)
    solid, alpha = grey(ours), grey(theirs, "-alpha", "extract")
    assert len(solid) == len(alpha), f"{drawing}: the sizes differ"
    wrong = sum(a == 0 if s else a >= 224 for s, a in zip(solid, alpha))
    return 1 - wrong / sum(s > 0 or a >= 224 for s, a in zip(solid, alpha))


def check_playable(program, drawing, work):
    stage, script = f"{work}/play.stage.json", Path(work, "run.jsonl")
    subprocess.run([program, "import", drawing, "-o", stage], check=True)
    # One jump, over the spring that stands in the way.
    script.write_text(json.dumps({"inputs": "R*810 RJ*8 R*1000"}))
    trace = subprocess.run([program, "sim", stage, "--script", script], check=True, capture_output=True, text=True)
    header, *rows = (line.split(",") for line in trace.stdout.splitlines())
    frames = [dict(zip(header, row)) for row in rows]
    assert any(abs(int(f["angle"]) - 128) < 8 and f["air"] == "0" for f in frames), "the loop was not run"
    assert frames[-1]["state"] == "finished", frames[-1]


def main(program, source, which):
    with tempfile.TemporaryDirectory() as work:
        if which == "own":
            cases = [(Path(work, f"{name}.svg"), 1) for name in DRAWINGS]
            for (path, _), body in zip(cases, DRAWINGS.values()):
                path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">{body}</svg>')
        else:
            samples = Path(os.environ.get("LOOPSMITH_SHARED", f"{source}/../shared"), "samples/svg")
            if not samples.is_dir():
                print(f"No samples at {samples}")
                return 77
            # Its rings and enemies are drawn, but are not terrain.
            stage = samples / "plain-momentum-stage.svg"
            check_playable(program, stage, work)
            cases = [(p, 1 if p.name.startswith("inkscape") else 4) for p in sorted(samples.glob("*.svg")) if p != stage]
        scores = {path.name: agreement(program, path, scale, work) for path, scale in cases}
    for name, score in scores.items():
        print(f"{score:8.2%} {name}")
    return int(min(scores.values()) < 0.99)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
