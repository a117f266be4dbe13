#!/usr/bin/env bash
# Builds, runs, tests, lints and times Loopsmith, installing what is missing first.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
readonly root
readonly build_packages=(gcc libc6-dev cmake ninja-build pkg-config libglib2.0-dev libjansson-dev libgeos-dev
    librsvg2-dev libpng-dev libsndfile1-dev libsdl2-dev libgtk-4-dev libzip-dev libxml2-dev zlib1g-dev libzstd-dev
    clang lld wasi-libc libclang-rt-dev-wasm32 esbuild)
readonly test_packages=(libcmocka-dev xvfb xauth xdotool imagemagick python3 fonts-dejavu-core tiled
    librsvg2-bin mold chromium vorbis-tools gcc-mingw-w64-x86-64-win32 desktop-file-utils shared-mime-info)
readonly lint_packages=(libcmocka-dev libbox2d-dev libchipmunk-dev g++ clang-format clang-tidy shellcheck python3)
readonly fuzz_packages=(libcmocka-dev libclang-rt-dev)
readonly package_packages=(dpkg-dev file)
readonly bench_packages=(g++ libbox2d-dev libchipmunk-dev chromium)

usage() {
    cat <<'END'
Usage: ./do COMMAND

  run [--new] [STAGE]       Build, then edit a copy of the bundled stage, or STAGE. With an option of play's, play.
  play [STAGE] [OPTION...]  Build, then play the bundled stage or STAGE.
  build                     Build build/loopsmith and build/loopsmith-editor.
  test [--sanitize] [NAME]  Run the tests, or those whose names match NAME. With --races, under ThreadSanitizer.
  lint                      Check formatting, static analysis, shell scripts, JavaScript and layering.
  bench [NAME]              Run every benchmark, or one: sensors, steps, frames, memory, sleepers, bakes, drags,
                            overviews, editing-memory, ghosts, solver, page or limits.
  fuzz [SECONDS [NAME...]]  Fuzz every reader, or those named, for 600 seconds each.
  monkey [SEED]             Send the editor 2,000 random pointer and key events, under the sanitizers.
  package                   Make a .deb and a tarball in build/package.

LOOPSMITH_WERROR=ON makes warnings errors. LOOPSMITH_LINES_ONLY=ON builds faster, with less for a debugger.
END
}

install() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) == 0 ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Node.js may have come from elsewhere, with an npm that Debian's would clash with.
install_node_tools() {
    command -v npm >/dev/null || install nodejs npm
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/.installed"; then
        echo "Installing the tools in package.json, into node_modules." >&2
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
        cp "$root/package-lock.json" "$root/node_modules/.installed"
    fi
}

# configure PRESET [CMAKE OPTION...]
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$1" -DLOOPSMITH_WERROR="${LOOPSMITH_WERROR:-OFF}" \
        -DLOOPSMITH_LINES_ONLY="${LOOPSMITH_LINES_ONLY:-OFF}" "${@:2}" >/dev/null
}

build_targets() {
    install "${build_packages[@]}"
    configure default
    cmake --build "$root/build" --target "$@"
}

do_build() {
    build_targets loopsmith loopsmith-editor
}

do_play() {
    build_targets loopsmith
    if (($# == 0)) || [[ $1 == -* ]]; then
        set -- "$root/data/stages/pangolin-coast.stage.json" "$@"
    fi
    exec "$root/build/loopsmith" play "$@"
}

do_run() {
    local argument
    for argument; do
        case ${argument%%=*} in
        --record | --replay | --race | --rules | --character | --fullscreen | --mute) do_play "$@" ;;
        esac
    done
    do_build
    exec "$root/build/loopsmith" edit "$@"
}

# count_results STATUS FILE: how many tests in a JUnit report ended that way.
count_results() {
    grep -c "<testcase .* status=\"$1\"" "$2" || true
}

do_test() {
    local preset=default folder=$root/build status=0
    if [[ ${1:-} == --sanitize || ${1:-} == --races ]]; then
        preset=${1#--} folder=$root/build/${1#--}
        shift
    fi
    if [[ $preset == races ]]; then
        export G_SLICE=always-malloc TSAN_OPTIONS="halt_on_error=1 suppressions='$root/tests/races/libraries.txt'"
    fi
    install "${build_packages[@]}" "${test_packages[@]}"
    install_node_tools
    configure "$preset" -DLOOPSMITH_TESTS=ON
    cmake --build "$folder"
    local report=$folder/results.xml
    rm -f "$report"
    ctest --test-dir "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error \
        --tests-regex "${1:-.}" --output-junit "$report" || status=$?
    echo "$(count_results run "$report") passed, $(count_results fail "$report") failed," \
        "$(count_results notrun "$report") skipped"
    return "$status"
}

do_lint() {
    install "${build_packages[@]}" "${lint_packages[@]}"
    install_node_tools
    configure default -B "$root/build/lint" -DLOOPSMITH_TESTS=ON -DLOOPSMITH_BENCH=ON \
        -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
    cd "$root"
    local folders=(include src apps tests bench examples)
    find "${folders[@]}" \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format --dry-run --Werror {} +
    find tests cmake packaging -name '*.sh' -exec shellcheck ./do .ci/run {} +
    cmake/check_layers.sh
    node_modules/.bin/eslint --max-warnings 0 .
    node_modules/.bin/tsc
    find "${folders[@]}" \( -name '*.c' -o -name '*.cpp' \) -exec cmake/tidy.py build/lint {} +
    echo "Lint found nothing."
}

do_bench() {
    install "${build_packages[@]}" "${bench_packages[@]}"
    install_node_tools
    configure default -B "$root/build/bench" -DLOOPSMITH_BENCH=ON
    cmake --build "$root/build/bench" --target loopsmith_bench
    "$root/build/bench/loopsmith_bench" "$@"
}

do_package() {
    install "${build_packages[@]}" "${package_packages[@]}"
    configure package
    cmake --build "$root/build/package" --target package
}

do_monkey() {
    local seed=${1:-$RANDOM}
    install "${build_packages[@]}" "${test_packages[@]}"
    configure sanitize
    cmake --build "$root/build/sanitize" --target loopsmith loopsmith-editor
    echo "Seed $seed"
    xvfb-run --auto-servernum "--server-args=-noreset -screen 0 1440x900x24" \
        "$root/tests/system/editor_monkey.sh" "$root/build/sanitize/loopsmith" "$seed"
    echo "The editor lived, and saved its stage."
}

do_fuzz() {
    local seconds=${1:-600} folder=$root/build/fuzz readers=("${@:2}") reader status=0
    install "${build_packages[@]}" "${fuzz_packages[@]}"
    configure fuzz
    cmake --build "$folder" --target loopsmith_fuzz
    ((${#readers[@]})) || mapfile -t readers < <("$folder/tests/loopsmith_fuzz")
    for reader in "${readers[@]}"; do
        mkdir -p "$folder/corpus/$reader"
        # GLib's own allocator would hide faults from the sanitizer.
        if LOOPSMITH_READER=$reader G_SLICE=always-malloc "$folder/tests/loopsmith_fuzz" -max_total_time="$seconds" \
            -timeout=30 -max_len=32768 -artifact_prefix="$folder/$reader-" "$folder/corpus/$reader" \
            >"$folder/$reader.log" 2>&1; then
            echo "$reader: $(tail -n 1 "$folder/$reader.log")"
        else
            echo "$reader: FAILED; see $folder/$reader.log"
            status=1
        fi
    done
    return "$status"
}

# .ci/run reads this file for its packages.
[[ ${BASH_SOURCE[0]} == "$0" ]] || return 0

case ${1:-} in
run | play | build | test | lint | bench | fuzz | monkey | package) "do_$1" "${@:2}" ;;
-h | --help | help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
