// Each reader as a fuzzer's target: it reads any bytes, then bakes and plays whatever loads.
// A broken promise, like a crash, ends the program.
#ifndef FUZZ_READERS_H
#define FUZZ_READERS_H

#include <glib.h>
#include <stdbool.h>

typedef struct fuzzed_reader {
    const char *name;
    /// Returns whether the bytes loaded.
    bool (*read)(GBytes *input);
} fuzzed_reader;

/// NULL past the last.
const fuzzed_reader *fuzzed_reader_at(size_t index);
const fuzzed_reader *fuzzed_reader_named(const char *name);

/// A format of several files is given as one: the first, then this, a name and a line end before each other.
#define NEXT_FILE "\n%%"

/// Files of GBytes that the reader accepts, to start from.
GPtrArray *seeds_for(const fuzzed_reader *reader);

/// In order.
GPtrArray *names_in(const char *folder);

/// Changes one number, word or line, or a few bytes.
void mutate(GByteArray *bytes, GRand *random);

#endif
