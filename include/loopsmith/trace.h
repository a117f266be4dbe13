// A run as text: button words going in, and the CSV trace coming out. docs/formats.md describes both.
#ifndef LOOPSMITH_TRACE_H
#define LOOPSMITH_TRACE_H

#include "loopsmith/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Bytes that hold any text written below, with its NUL, in this release and later ones.
enum { LS_TRACE_TEXT_SIZE = 1024 };

/// The names of the columns that ls_trace_row() writes, joined by commas. Static.
const char *ls_trace_columns(void);

/// Writes the state after the last step as comma-separated values, with no line end. Returns the length in
/// bytes.
size_t ls_trace_row(const ls_world *world, char text[LS_TRACE_TEXT_SIZE]);

/// The same two for one object.
const char *ls_object_trace_columns(void);
size_t ls_object_trace_row(const ls_world *world, const ls_object_state *object,
                           char text[LS_TRACE_TEXT_SIZE]);

/// The name of each ls_player_state, and NULL past the last. Static.
const char *const *ls_player_state_names(void);

/// Reads a word of `length` bytes such as "RJ" or ".", in either case. Returns false if it is not one.
bool ls_buttons_from_word(const char *word, size_t length, ls_buttons *buttons);

/// Writes the word for `buttons`. Returns its length.
size_t ls_buttons_to_word(ls_buttons buttons, char text[LS_TRACE_TEXT_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
