#!/usr/bin/env python3
"""Runs clang-tidy, with the checks in .clang-tidy, over source files.

Usage: tidy.py BUILD_FOLDER FILE...

Most checks spend far longer in the libraries' headers than in our code, so they read many files as one batch. The
analyser, the compiler's warnings and the checks that look only at the main file still get each file alone. The files
of a batch that fails are checked again one by one, so sharing a batch can never be what fails a file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Command = tuple[str, ...]

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
SMALLEST_BATCH = 3
UNBATCHED_CHECKS = ("clang-analyzer-", "bugprone-suspicious-include", "portability-restrict-system-includes",
                    "readability-duplicate-include", "readability-redundant-preprocessor")
# The analyser gets a seventh of its usual paths for each function, which keeps a whole check within its time.
COMPILER_ARGUMENTS = ("-fno-caret-diagnostics", "-Xclang", "-analyzer-config", "-Xclang", "max-nodes=32000")
TIDY = ("clang-tidy", "--quiet", f"--config-file={CONFIG}", *(f"--extra-arg={each}" for each in COMPILER_ARGUMENTS))
# Clang makes very many small allocations.
ALLOCATOR_TUNING = "glibc.malloc.hugetlb=1:glibc.malloc.tcache_count=2000:glibc.malloc.top_pad=16000000"


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
                          env=os.environ | {"GLIBC_TUNABLES": ALLOCATOR_TUNING, "LC_ALL": "C"}, check=False)


def without(checks: list[str]) -> str:
    return "--checks=" + ",".join(f"-{check}" for check in checks)


def read_commands(build: Path) -> dict[Path, Command]:
    """Each file's compiler and options, less its input and output."""
    commands: dict[Path, Command] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        commands.setdefault(Path(entry["file"]).resolve(), tuple(words[:words.index("-o")]))
    return commands


def macros_of(file: Path) -> list[str]:
    return re.findall(r"^\s*#\s*define\s+(\w+)", file.read_text(encoding="utf-8"), re.MULTILINE)


def can_be_batched(file: Path) -> bool:
    """A macro such as _XOPEN_SOURCE has to come before every header."""
    return file.suffix == ".c" and not any(macro.startswith("_") for macro in macros_of(file))


def inclusion(file: Path) -> str:
    return f'#include "{file}"\n' + "".join(f"#undef {macro}\n" for macro in macros_of(file))


def run_on_text(text: str, before: Command, after: Command = ()) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "batch.c")
        source.write_text(text, encoding="utf-8")
        return run(*before, source, *after)


def clashing(files: list[Path], command: Command) -> list[Path]:
    """Those that do not compile after the ones before them, as when two have a static function of one name."""
    text = "".join("#error next file\n" + inclusion(file) for file in files)
    output = run_on_text(text, (*command, "-fsyntax-only", "-w")).stdout
    reports = re.split(r"error: (?:#error )?next file", output)[1:]
    return [file for file, report in zip(files, reports) if "error: " in report]


def make_batches(files: list[Path], command: Command) -> list[list[Path]]:
    """Leaves out the files that find too few others to go with."""
    batch = files
    while len(batch) >= SMALLEST_BATCH and (misfits := clashing(batch, command)):
        batch = [file for file in batch if file not in misfits]
    if len(batch) < SMALLEST_BATCH:
        return []
    return [batch, *make_batches([file for file in files if file not in batch], command)]


class Checker:
    def __init__(self, build: Path) -> None:
        self.build = build
        enabled = re.findall(r"^ +(\S+)$", run(*TIDY, "--list-checks").stdout, re.MULTILINE)
        if not enabled:
            sys.exit(f"clang-tidy lists no checks for {CONFIG}")
        self.only_batched = without([check for check in enabled if check.startswith(UNBATCHED_CHECKS)])
        self.only_unbatched = without([check for check in enabled if not check.startswith(UNBATCHED_CHECKS)])

    def check_file(self, file: Path, *options: str) -> bool:
        result = run(*TIDY, "-p", self.build, *options, file)
        print(result.stdout, end="", flush=True)
        return result.returncode == 0

    def check_batch(self, files: list[Path], command: Command) -> bool:
        text = "".join(map(inclusion, files))
        if run_on_text(text, (*TIDY, self.only_batched), ("--", *command[1:], "-w")).returncode == 0:
            return True
        return all([self.check_file(file, self.only_batched, "--extra-arg=-w") for file in files])


def main() -> int:
    build, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    commands = read_commands(build)
    checker = Checker(build)
    alike: dict[Command, list[Path]] = {}
    for file in sorted(files):
        if file in commands and can_be_batched(file):
            alike.setdefault(commands[file], []).append(file)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        batches = [batch for some in pool.map(make_batches, alike.values(), alike.keys()) for batch in some]
        batched = [file for batch in batches for file in batch]
        jobs = [pool.submit(checker.check_batch, batch, commands[batch[0]]) for batch in batches]
        jobs += [pool.submit(checker.check_file, file) for file in files if file not in batched]
        jobs += [pool.submit(checker.check_file, file, checker.only_unbatched) for file in batched]
        try:
            return 0 if all([job.result() for job in jobs]) else 1
        finally:
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main())
