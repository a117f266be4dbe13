#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>

void ls_set_error(ls_error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}
