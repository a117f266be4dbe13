#!/usr/bin/env python3
"""Tiled itself is the oracle: what it draws, and what it saves.

Usage: tiled.py PROGRAM SOURCE_DIR pictures|samples
"""
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM, SOURCE = (Path(each).resolve() for each in sys.argv[1:3])
SAMPLES = Path(os.environ.get("LOOPSMITH_SHARED", SOURCE.parent / "shared")).resolve() / "samples/tiled"
FLIPS = [n << 29 for n in range(8)]


def run(*command):
    done = subprocess.run([str(each) for each in command], capture_output=True, check=False)
    assert done.returncode == 0, (command, done.stderr.decode())
    return done.stdout


def imported(path, *options):
    run(PROGRAM, "import", path, "-o", "in.stage.json", *options)
    return json.loads(Path("in.stage.json").read_text())


def pixels(path, *options):
    """The width, and a byte of 0 or 255 for each pixel."""
    _, size, _, data = run("convert", path, *options, "-threshold", "50%", "-depth", "8", "pgm:-").split(b"\n", 3)
    return int(size.split()[0]), data


def solids(stage):
    run(PROGRAM, "render", stage, "--solids", "-o", "solids.png")
    return pixels("solids.png")


def draw(name, size, shapes):
    """A picture that is opaque just where the shapes are."""
    strokes = [word for points in shapes for word in
               ("-draw", "polygon " + " ".join(f"{x - 0.5},{y - 0.5}" for x, y in points))]
    run("convert", "-size", "%dx%d" % size, "xc:none", "-fill", "white", "-stroke", "none", "-strokewidth", "0",
        *strokes, "PNG32:" + name)


def tileset(first, **keys):
    """Three tiles of different sizes, each of which looks different under every flip."""
    tiles = []
    for number, (w, h) in enumerate([(32, 32), (48, 24), (16, 40)]):
        shape = [(0, 0), (w // 2, 0), (w // 2, h // 4), (w, h * 3 // 4), (w, h), (w // 4, h), (w // 4, h // 2), (0, h // 2)]
        if not Path(f"{number}.png").exists():
            draw(f"{number}.png", (w, h), [shape])
        tiles.append({"id": number, "image": f"{number}.png", "imagewidth": w, "imageheight": h, "objectgroup": {
            "type": "objectgroup", "objects": [{"id": 1, "x": 0, "y": 0, "polygon": [{"x": x, "y": y} for x, y in shape]}]}})
    return {"firstgid": first, "name": f"set{first}", "tilewidth": 48, "tileheight": 40, "tilecount": 3, "columns": 0,
            "tiles": tiles, **keys}


def make_map(layers, **keys):
    sets = [tileset(1), tileset(4, tileoffset={"x": 5, "y": -7}, objectalignment="center"),
            tileset(7, objectalignment="topright")]
    return {"type": "map", "orientation": "orthogonal", "width": 16, "height": 16, "tilewidth": 32, "tileheight": 32,
            "tilesets": sets, "layers": layers, **keys}


def layer(kind, name, **keys):
    return {"type": kind, "name": name, "visible": True, "opacity": 1, "x": 0, "y": 0, **keys}


def maps():
    dice = random.Random(1)

    def cells():
        inner = range(2, 14)
        return [dice.randint(1, 9) | dice.choice(FLIPS) if i % 16 in inner and i // 16 in inner and dice.random() < 0.5
                else 0 for i in range(256)]

    yield "cells", make_map([layer("tilelayer", "Ground", width=16, height=16, data=cells()),
                             layer("tilelayer", "Old ground", width=16, height=16, data=cells(), visible=False)])
    inner = layer("tilelayer", "Walls", width=16, height=16, data=cells(), offsetx=9, offsety=3)
    yield "groups", make_map([layer("group", "Outer", offsetx=11, offsety=20, layers=[inner])])
    chunks = [{"x": x, "y": y, "width": 16, "height": 16, "data": cells()} for x, y in [(-32, -16), (0, 0)]]
    yield "infinite", make_map([layer("tilelayer", "Ground", width=48, height=32, chunks=chunks)], infinite=True)
    objects = [{"id": i + 1, "gid": i % 9 + 1 | dice.choice(FLIPS[::2]), "x": 100 + i % 4 * 100, "y": 100 + i // 4 * 100,
                "width": dice.randint(30, 70), "height": dice.randint(30, 70), "visible": True,
                "rotation": dice.choice([0, 90, 33, -140])} for i in range(16)]
    yield "objects", make_map([layer("objectgroup", "Solid", objects=objects)])


def check_against_picture(name):
    run("tmxrasterizer", name + ".tmj", "shown.png")
    stage = imported(name + ".tmj")
    width, ours = solids("in.stage.json")
    # The rasterizer adds a margin for offsets, at the right and the bottom since these are positive.
    shown_width, shown = pixels("shown.png", "-alpha", "extract", "-crop", "%dx%d+0+0" % tuple(stage["size"]))
    assert (shown_width, len(shown)) == (width, len(ours)), (name, shown_width, width)
    wrong = sum(a != b for a, b in zip(ours, shown)) / shown.count(255)
    print(f"{name}: the pixels that differ are {wrong:.2%} of the solid ones")
    assert wrong < 0.04, name
    return stage


def check_saved_by_tiled(path, stage, *options):
    """In each of Tiled's forms and encodings."""
    folder = Path(path).parent
    run("tiled", "--export-map", "tmx", path, folder / "saved.tmx")
    text = (folder / "saved.tmx").read_text()
    for form, compression in [("tmx", None), ("tmx", ""), ("json", "zlib"), ("tmx", "gzip"), ("json", "zstd")]:
        # Tiled saves every layer in the encoding of the last one that it read.
        wish = ('<data encoding="csv">0</data>' if compression is None else
                f'<data encoding="base64" compression="{compression}">{ONE_CELL[compression]}</data>')
        (folder / "asked.tmx").write_text(text.replace("</map>", f'<layer name="e" width="1" height="1">{wish}</layer></map>'))
        target = folder / ("again.tmx" if form == "tmx" else "again.tmj")
        run("tiled", "--export-map", form, folder / "asked.tmx", target)
        assert not compression or compression in target.read_text()
        assert rounded(imported(target, *options)) == rounded(stage), (path, form, compression)


ONE_CELL = {"": "AAAAAA==", "zlib": "eJxjYGBgAAAABAAB", "gzip": "H4sIAAAAAAAAA2NgYGAAABzfRCEEAAAA",
            "zstd": "KLUv/SAEIQAAAAAAAA=="}


def rounded(stage):
    """Tiled's XML keeps six digits."""
    text = json.dumps({**stage, "name": ""})
    return re.sub(r"-?\d+\.\d+", lambda found: str(round(float(found[0]) + 0.001)), text)


def check_export(path):
    run(PROGRAM, "export", path, "-o", "out.tmj")
    run("tiled", "--export-map", "json", "out.tmj", "saved.tmj")
    first = json.loads(Path(path).read_text())
    back = imported("saved.tmj")
    for key in (first.keys() | back.keys()) - {"shapes"}:
        assert first.get(key) == back.get(key), (path, key)
    assert solids(path) == solids("in.stage.json"), path


def pictures():
    for name, content in maps():
        Path(name + ".tmj").write_text(json.dumps(content))
        stage = check_against_picture(name)
        if name == "infinite":
            check_saved_by_tiled(name + ".tmj", stage)
    check_export(SOURCE / "data/themes/sample.stage.json")
    run(PROGRAM, "export", SOURCE / "data/themes/sample.stage.json", "--tiles", "-o", "tiles.stage.json")
    check_export("tiles.stage.json")
    run("tiled", "--export-map", "tmx", "out.tmj", "saved.tmx")
    assert imported("saved.tmx")["tiles"] == json.loads(Path("tiles.stage.json").read_text())["tiles"]


def samples():
    shutil.copytree(SAMPLES, "samples", copy_function=shutil.copyfile)
    run("chmod", "-R", "u+w", "samples")
    # Sizes and counts are read from the maps' own text.
    for name, size, objects in [
            ("group-offset/map.tmx", [512, 2048], {}),
            ("object-shapes/tmx/objects.tmx", [1024, 512], {}),
            ("zlib-tile-collision/level_1.tmx", [5120, 2560], {"ring": 15}),
            ("json-objects/test_objects.json", [2560, 2560], {"ring": 1}),
            ("tmj-platformer/level1.tmj", [1456, 464], {"enemy": 4}),
            ("infinite-csv-platformer/demo.tmx", [4096, 2048], {"enemy": 1})]:
        stage = imported("samples/" + name)
        types = [each["type"] for each in stage.get("objects", [])]
        assert stage["shapes"] and stage["size"] == size, (name, stage["size"])
        assert {each: types.count(each) for each in types} == objects, (name, types)
        # Tiled 1.8 cannot write as JSON the references inside this map's class properties.
        form = "json" if name.endswith("tmx") and "infinite" not in name else "tmx"
        again = Path("samples", name).with_name("again." + form)
        run("tiled", "--export-map", form, "samples/" + name, again)
        assert rounded(imported(again)) == rounded(stage), name
        if "zlib" in name:
            check_saved_by_tiled("samples/" + name, stage)


def main():
    if not shutil.which("tiled") or (sys.argv[3] == "samples" and not SAMPLES.is_dir()):
        print("Tiled or the samples are missing")
        sys.exit(77)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(QT_QPA_PLATFORM="offscreen", HOME=folder, XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder,
                          XDG_RUNTIME_DIR=folder)
        {"pictures": pictures, "samples": samples}[sys.argv[3]]()


main()
