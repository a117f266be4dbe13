// Breaking a designer's text into lines.
#ifndef LS_TEXT_H
#define LS_TEXT_H

#include "loopsmith/base.h"

enum { LS_LONGEST_LINE = 64 };

/// Takes the next line of at most `columns` characters off `*text`, which may be NULL; false after the last.
bool ls_next_line(const char **text, int32_t columns, char line[LS_LONGEST_LINE + 1]);

/// The longest line, and how many there are.
ls_point ls_wrapped_size(const char *text, int32_t columns);

#endif
