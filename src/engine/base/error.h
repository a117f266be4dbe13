#ifndef LS_ERROR_H
#define LS_ERROR_H

#include "loopsmith/base.h"

#if defined(__MINGW32__) && !defined(__clang__)
// There plain `printf` means Microsoft's old dialect, though a C17 build gets the standard one.
#define LS_PRINTF(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#elif defined(__GNUC__)
#define LS_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define LS_PRINTF(format_index)
#endif

/// Fills `error`, if there is one.
void ls_set_error(ls_error *error, const char *format, ...) LS_PRINTF(2);

/// Fills `error` and is false, for `return LS_FAIL(...)`.
#define LS_FAIL(...) (ls_set_error(__VA_ARGS__), false)

#endif
