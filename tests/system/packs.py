#!/usr/bin/env python3
"""Holds packs against Python's own reader and writer of zips. Usage: packs.py PROGRAM SOURCE_FOLDER"""

import json
import os
import signal
import struct
import subprocess
import sys
import tempfile
import unicodedata
import unittest
import warnings
import zipfile
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])
LAIR = Path(sys.argv[2]).resolve() / "docs/new-boss"
SCRIPT = str(LAIR / "lair.run.jsonl")
FILES = {name: (LAIR / name).read_bytes() for name in ("gloop.enemy.json", "gloop.png", "lair.stage.json")}


def stage_with(*objects, **members):
    stage = json.loads(FILES["lair.stage.json"]) | members
    stage["objects"] += objects
    return json.dumps(stage, ensure_ascii=False).encode()


def picture(name):
    return {"type": "decoration", "x": 90, "y": 500, "file": name}


def game(*stages):
    return json.dumps({"format": "loopsmith-game", "version": 1, "stages": stages}).encode()


def theme(**members):
    return json.dumps({"format": "loopsmith-theme", "version": 1} | members).encode()


def write_files(files):
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def write_zip(path, entries):
    with warnings.catch_warnings(), zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        warnings.simplefilter("ignore")  # Of duplicates.
        for name, data in entries:
            archive.writestr(name, data)


def read_zip(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def patch_last_record(path, offset, layout, value):
    """Changes a field of the last entry in the zip's table."""
    data = bytearray(Path(path).read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\1\2") + offset, value)
    Path(path).write_bytes(data)


class Packs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="é日 ")
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        os.mkdir("tmp")
        os.environ.update(TMPDIR=os.path.abspath("tmp"), XDG_DATA_HOME=os.path.abspath("data"),
                          ASAN_OPTIONS="exitcode=99", LC_ALL="C.UTF-8")

    def run_program(self, *arguments, status=0):
        result = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertEqual(os.listdir("tmp"), [])
        self.assertNotIn("unpacked-", result.stdout + result.stderr)
        return result

    def assert_plays_as_the_lair(self, path):
        self.assertEqual(self.run_program("check", path).stderr, "")
        self.assertEqual(self.run_program("sim", path, "--script", SCRIPT).stdout,
                         self.run_program("sim", LAIR / "lair.stage.json", "--script", SCRIPT).stdout)

    def assert_refused(self, message):
        self.assertIn("error: bad.zip: " + message, self.run_program("check", "bad.zip", status=1).stderr)

    def test_a_pack_has_exactly_the_files_in_use_and_plays_and_looks_the_same(self):
        self.run_program("pack", LAIR / "lair.stage.json", "-o", "a.zip")
        self.assertEqual(read_zip("a.zip"), FILES)
        self.assert_plays_as_the_lair("a.zip")
        self.run_program("render", "a.zip", "-o", "packed.png")
        self.run_program("render", LAIR / "lair.stage.json", "-o", "plain.png")
        self.assertEqual(Path("packed.png").read_bytes(), Path("plain.png").read_bytes())

    def test_the_same_files_give_the_same_bytes_at_any_time_and_place(self):
        self.run_program("pack", LAIR / "lair.stage.json", "-o", "a.zip")
        write_files(FILES)
        os.chmod("gloop.png", 0o700)
        os.environ["TZ"] = "XXX-13"
        self.run_program("pack", "lair.stage.json", "-o", "b.zip")
        del os.environ["TZ"]
        self.assertEqual(Path("a.zip").read_bytes(), Path("b.zip").read_bytes())
        self.assertEqual({i.date_time for i in zipfile.ZipFile("a.zip").infolist()}, {(1980, 1, 1, 0, 0, 0)})

    def test_a_list_is_packed_with_each_stage_in_its_own_folder(self):
        files = {"g/two/" + name: data for name, data in FILES.items()}
        files |= {"g/all.game.json": game("two\\lair.stage.json", "./1.stage.json"), "g/art/é.png": FILES["gloop.png"],
                  "g/1.stage.json": stage_with(objects=[picture(".\\art\\é.png"), picture("art/é.png")])}
        write_files(files | {"g/notes.txt": b"unused"})
        self.run_program("pack", "g/all.game.json", "-o", "g.zip")
        self.assertEqual({"g/" + name: data for name, data in read_zip("g.zip").items()}, files)
        self.assertIn("g.zip/all.game.json: ok: 2 stages", self.run_program("check", "g.zip").stdout)
        self.assertIn("gloop.enemy.json", self.run_program("fmt", "g.zip").stdout)
        self.assertIn("art/é.png", self.run_program("fmt", "g.zip/1.stage.json").stdout)
        self.assertIn('did you mean "1.stage.json"', self.run_program("fmt", "g.zip/2.stage.json", status=1).stderr)

    def test_a_missing_file_is_named_and_the_old_pack_is_left(self):
        write_files(FILES | {"a.zip": b"old"})
        os.remove("gloop.png")
        result = self.run_program("pack", "lair.stage.json", "-o", "a.zip", status=1)
        self.assertIn("error: lair.stage.json: gloop.png: cannot be read", result.stderr)
        self.assertEqual(Path("a.zip").read_bytes(), b"old")
        self.run_program("pack", "lair.stage.json", "-o", "lair.stage.json", status=2)

    def test_its_own_theme_and_an_installed_one_that_it_extends_go_with_a_stage(self):
        own = FILES | {"lair.stage.json": stage_with(theme="MINE"), "mine/theme.json": theme(extends="base"),
                       "mine/ring.png": FILES["gloop.png"]}
        installed = {"base/theme.json": theme(extends="ruins"), "base/goal.png": FILES["gloop.png"]}
        write_files(own | {"data/loopsmith/themes/" + name: data for name, data in installed.items()})
        write_files({"mine/ring.xcf": b"unused"})
        self.run_program("render", "lair.stage.json", "-o", "plain.png")
        self.run_program("pack", "lair.stage.json", "-o", "a.zip")
        self.assertEqual(read_zip("a.zip"), own | installed)
        os.rename("data", "gone")
        self.assertEqual(self.run_program("render", "a.zip", "-o", "packed.png").stderr, "")
        self.assertEqual(Path("packed.png").read_bytes(), Path("plain.png").read_bytes())
        self.assertIn('"base" is unknown', self.run_program("pack", "lair.stage.json", "-o", "a.zip", status=1).stderr)

    def test_a_theme_written_in_the_stage_brings_its_files_and_lacks_none(self):
        write_files(FILES | {"lair.stage.json": stage_with(theme={"sounds": {"music/stage": "my/a.ogg"}})})
        self.assertIn("error: lair.stage.json: my/a.ogg: it is missing",
                      self.run_program("pack", "lair.stage.json", "-o", "a.zip", status=1).stderr)
        write_files({"my/a.ogg": b"OggS"})
        self.run_program("pack", "lair.stage.json", "-o", "a.zip")
        self.assertEqual(set(read_zip("a.zip")), {*FILES, "my/a.ogg"})

    def test_a_zip_from_macos_opens(self):
        files = FILES | {"lair.stage.json": stage_with(picture("café.png")),
                         unicodedata.normalize("NFD", "café.png"): FILES["gloop.png"]}
        write_zip("Mon été.zip", [("Mon été/", b""), ("Mon été/.DS_Store", b"\0"), ("Mon été/Icon\r", b""),
                                  ("._a.stage.json", b"\0"), *(("Mon été/" + n, d) for n, d in files.items()),
                                  *(("__MACOSX/._" + name, b"\0\5") for name in files)])
        self.assert_plays_as_the_lair("Mon été.zip")

    def test_a_zip_from_windows_opens(self):
        files = FILES | {"lair.stage.json": stage_with(picture("art/café.png")), "Art\\caf#.PNG": FILES["gloop.png"]}
        write_zip("A.ZIP", [("Lair\\", b""), *(("Lair\\" + name, data) for name, data in files.items())])
        Path("A.ZIP").write_bytes(Path("A.ZIP").read_bytes().replace(b"caf#", "café".encode("cp437")))
        self.assert_plays_as_the_lair("A.ZIP")

    def test_of_several_stages_the_top_one_or_the_namesake_is_opened(self):
        write_zip("lair.zip", [*FILES.items(), ("a/b.game.json", b"{"), ("b.stage.json", b"{")])
        self.assert_plays_as_the_lair("lair.zip")
        os.rename("lair.zip", "x.zip")
        said = self.run_program("check", "x.zip", status=1).stderr
        self.assertIn("for another, give x.zip/lair.stage.json", said)
        self.assertIn("error: x.zip/b.stage.json: line 1", said)

    def test_what_could_reach_outside_or_mislead_is_refused_by_name(self):
        link = zipfile.ZipInfo("link.png")
        link.external_attr = 0o120777 << 16
        for name, message in [
                ("../out.png", '"../out.png": ".." is not'), ("a\\..\\..\\b", '"a\\..\\..\\b": ".." is not'),
                (os.path.abspath("out"), f'"{os.path.abspath("out")}": an absolute'),
                ("C:\\a.png", '"C:\\a.png": an absolute'), (link, '"link.png": a link'),
                ("gloop.png", '"gloop.png": the zip has two'), ("./gloop.png", '"./gloop.png": the zip has two'),
                ("gloop.png/a", '"gloop.png": the zip has both'), ("a/" * 20 + "b", '"a/a/a'),
                ("a\nb", '"a\\u000ab": the name is not printable')]:
            with self.subTest(message):
                write_zip("bad.zip", [*FILES.items(), (name, b"x")])
                self.assert_refused(message)
                self.assertEqual(sorted(os.listdir()), ["bad.zip", "tmp"])

    def test_a_table_that_lies_or_asks_too_much_is_refused(self):
        for field, message in [((8, "<H", 1), "it is encrypted"), ((24, "<I", 10), "it unpacks to more"),
                               ((24, "<I", 257 << 20), "with this the pack unpacks to over the limit of 256 MB"),
                               ((16, "<I", 1), "it is damaged"), ((10, "<H", 77), "it cannot be unpacked")]:
            with self.subTest(message):
                write_zip("bad.zip", [*FILES.items(), ("zeros", bytes(1 << 20))])
                patch_last_record("bad.zip", *field)
                self.assert_refused('"zeros": ' + message)

    def test_entries_that_share_their_bytes_are_refused(self):
        with zipfile.ZipFile("bad.zip", "w") as archive:
            archive.writestr("first", bytes(5000))
            archive.writestr("second", b"")
            for field in ("header_offset", "CRC", "file_size", "compress_size"):
                setattr(archive.getinfo("second"), field, getattr(archive.getinfo("first"), field))
        self.assert_refused('"second": the entries overlap')

    def test_what_is_no_pack_is_refused(self):
        write_zip("bad.zip", ((str(i), b"") for i in range(10001)))
        self.assert_refused("it has 10001 entries")
        write_zip("bad.zip", [("readme.txt", b"hello")])
        self.assert_refused("there is no stage in it")
        write_zip("bad.zip", FILES.items())
        os.truncate("bad.zip", 900)
        self.assert_refused("it is not a zip, or not a whole one")
        os.truncate("bad.zip", 0)
        self.assert_refused("")

    def test_the_files_of_a_killed_program_go_at_the_next_use_but_not_those_of_a_living_one(self):
        write_zip("a.zip", FILES.items())
        os.mkfifo("script")
        waiting = subprocess.Popen([PROGRAM, "render", "a.zip", "-o", "a.png", "--script", "script", "--frame", "0"])
        with open("script", "w"):
            subprocess.run([PROGRAM, "check", "a.zip"], check=True, capture_output=True)
            waiting.send_signal(signal.SIGKILL)
            waiting.wait()
        self.assertEqual(len(list(Path("tmp").glob("*/a.zip/gloop.png"))), 1)
        self.run_program("check", "a.zip")


unittest.main(argv=sys.argv[:1] + sys.argv[3:])
