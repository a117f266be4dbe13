// A short seeded pass over every reader, and each input that the fuzzer has found a fault with.
#include "fuzz/readers.h"
#include "stage/io/files.h"
#include "support/random.h"

#define CASES SOURCE_DIR "/tests/fuzz/cases"

/// Each is named for its reader, then for its fault.
static void replay_findings(const fuzzed_reader *reader) {
    g_autoptr(GPtrArray) names = names_in(CASES);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(CASES, names->pdata[i], NULL);
        if (g_str_has_prefix(names->pdata[i], reader->name)) {
            g_autoptr(GBytes) input = ls_read_file(&(ls_report){.file = path});
            print_message("%s\n", path);
            reader->read(input);
        }
    }
}

static void fuzz(const char *name, guint tries) {
    const fuzzed_reader *reader = fuzzed_reader_named(name);
    replay_findings(reader);
    g_autoptr(GPtrArray) seeds = seeds_for(reader);
    for (guint i = 0; i < seeds->len; i++) {
        if (!reader->read(seeds->pdata[i])) {
            FAIL("%s refuses seed %u", name, i);
        }
    }
    CHECK(seeds->len > 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint refused = 0;
    for (guint i = 0; i < seed_count(tries); i++) {
        GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(seeds->pdata[i % seeds->len]));
        for (guint change = 0; change <= i % 3; change++) {
            mutate(bytes, random);
        }
        g_autoptr(GBytes) input = g_byte_array_free_to_bytes(bytes);
        refused += !reader->read(input);
    }
    CHECK(refused > 0);
}

TEST(changed_files_of_our_own_are_refused_or_played) {
    fuzz("stage", 30);
    fuzz("script", 100);
    fuzz("path", 60);
    fuzz("theme", 10);
    fuzz("enemy", 60);
    fuzz("pack", 30);
}

TEST(changed_files_of_other_programs_are_refused_or_played) {
    fuzz("svg", 20);
    fuzz("tiled", 30);
    fuzz("classic", 30);
    fuzz("kosinski", 100);
}
