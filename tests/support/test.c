#include "support/test.h"

#include <stdlib.h>
#include <string.h>

void fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort(); // _fail() jumps out of the test.
}

void check_range_at(const char *file, int line, const char *what, double value, double least, double most) {
    if (value >= least && value <= most) {
        return;
    }
    if (least == most) {
        fail_at(file, line, "%s is %.12g, not %.12g", what, value, least);
    }
    fail_at(file, line, "%s is %.12g, not from %.12g to %.12g", what, value, least, most);
}

void check_text_at(const char *file, int line, const char *text, const char *part) {
    if (text == NULL || strstr(text, part) == NULL) {
        fail_at(file, line, "\"%s\" is not in \"%s\"", part, text == NULL ? "(null)" : text);
    }
}
