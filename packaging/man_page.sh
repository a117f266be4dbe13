#!/usr/bin/env bash
# Prints the man page, from the help of the program that is its argument.
set -euo pipefail
export LC_ALL=C
readonly program=$1

# Rows of a name and its meaning become tagged paragraphs.
rows() {
    sed -nE '/--help  /d; s/\\/\\e/g; s/-/\\-/g; s/^  (([^ ]+, )?[^ ]+) +(.*)/.TP\n.B \1\n\\\&\3/p'
}

cat <<END
.TH LOOPSMITH 1 "" "$("$program" --version)"
.SH NAME
loopsmith, loopsmith-editor \- draw, play, check and convert momentum platformer stages
.SH SYNOPSIS
.B loopsmith
.IR "COMMAND STAGE " [ OPTION ...]
.br
.B loopsmith-editor
.RB [ \-\-new ]
.RI [ STAGE ]
.SH COMMANDS
END
"$program" --help | sed -nE 's/^  ([a-z]+) +(.*)/\1 \2/p' | while read -r command summary; do
    printf '.SS %s\n%s\n' "$command" "$summary"
    "$program" "$command" --help 2>/dev/null | grep -v "^  loopsmith" | rows || true
done
cat <<'END'
.SH ENVIRONMENT
.TP
.B LOOPSMITH_DATA
The folder of the bundled art, sounds, themes and stages, in place of
.I ../share/loopsmith
from the program.
.SH EXIT STATUS
0 if it is done, 1 if the input is wrong, and 2 for wrong usage.
.SH SEE ALSO
The manual starts at
.IR share/doc/loopsmith/README.md .
END
