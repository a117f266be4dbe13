// What libFuzzer calls. LOOPSMITH_READER names the reader; `./do fuzz` runs this for each.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/readers.h"

// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const fuzzed_reader *chosen(void) {
    return fuzzed_reader_named(g_getenv("LOOPSMITH_READER"));
}

/// With no reader, lists them. Otherwise puts its seeds in the corpus, which is the last argument.
int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    if (chosen() == NULL) {
        for (size_t i = 0; fuzzed_reader_at(i) != NULL; i++) {
            puts(fuzzed_reader_at(i)->name);
        }
        exit(g_getenv("LOOPSMITH_READER") == NULL ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    const char *corpus = (*arguments)[*count - 1];
    g_autoptr(GPtrArray) seeds = g_file_test(corpus, G_FILE_TEST_IS_DIR) ? seeds_for(chosen()) : NULL;
    for (guint i = 0; seeds != NULL && i < seeds->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/seed-%u", corpus, i);
        g_file_set_contents(path, g_bytes_get_data(seeds->pdata[i], NULL),
                            (gssize)g_bytes_get_size(seeds->pdata[i]), NULL);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(GBytes) input = g_bytes_new_static(bytes, size);
    chosen()->read(input);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    if (seed % 3 == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GByteArray) changed = g_byte_array_append(g_byte_array_sized_new(1), bytes, (guint)size);
    mutate(changed, random);
    memcpy(bytes, changed->data, MIN(changed->len, room));
    return MIN(changed->len, room);
}
// NOLINTEND(readability-identifier-naming)
