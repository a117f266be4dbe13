// The packed bytes are the output of Python's zlib and gzip, and of the zstd program.
#include "convert/common/inflate.h"
#include "support/test.h"

enum { SIZE = 131072 }; ///< Of each when unpacked, all of it the letter a: two whole blocks of the reader's.

static const struct {
    ls_compression how;
    const char *base64;
} packed[] = {
    {LS_DEFLATED, "eNrtwTEBAAAAwqCs61/CwxpAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                  "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                  "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAANwAsE8LXw=="},
    {LS_DEFLATED, "H4sIAAAAAAACA+3BMQEAAADCoKzrX8LDGkABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                  "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                  "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3AAwUZfKAAACAA=="},
    {LS_ZSTANDARD, "KLUv/QRYVQAAEGFhAQD7/znAAiT3JUA="},
};

static GBytes *bytes_of(size_t index) {
    gsize size;
    guchar *data = g_base64_decode(packed[index].base64, &size);
    return g_bytes_new_take(data, size);
}

static void check_refused(ls_compression how, GBytes *bytes, size_t limit, const char *cause) {
    ls_error error;
    CHECK(ls_inflate(&(ls_report){.file = "f", .error = &error}, LS_AT_KEY(NULL, "data"), how, bytes,
                     limit) == NULL);
    CHECK_CONTAINS(error.message, "f: data: ");
    CHECK_CONTAINS(error.message, cause);
}

TEST(each_kind_is_unpacked_up_to_the_limit_and_no_further) {
    g_autofree char *expected = g_strnfill(SIZE, 'a');
    for (size_t i = 0; i < G_N_ELEMENTS(packed); i++) {
        g_autoptr(GBytes) bytes = bytes_of(i);
        g_autoptr(GBytes) whole = ls_inflate(&(ls_report){.file = "f"}, NULL, packed[i].how, bytes, SIZE);
        CHECK(whole != NULL);
        CHECK_EQUAL(g_bytes_get_size(whole), SIZE);
        assert_memory_equal(g_bytes_get_data(whole, NULL), expected, SIZE);
        CHECK_EQUAL(ls_is_gzip(bytes), i == 1);
        check_refused(packed[i].how, bytes, SIZE - 1, "grows past");
        check_refused(packed[i].how, bytes, 0, "grows past");
    }
}

TEST(data_that_is_cut_anywhere_is_refused) {
    for (size_t i = 0; i < G_N_ELEMENTS(packed); i++) {
        g_autoptr(GBytes) bytes = bytes_of(i);
        for (size_t size = 0; size < g_bytes_get_size(bytes); size++) {
            g_autoptr(GBytes) part = g_bytes_new_from_bytes(bytes, 0, size);
            check_refused(packed[i].how, part, SIZE, "cut short");
        }
    }
}

TEST(the_wrong_kind_and_a_wrong_checksum_are_refused) {
    for (size_t i = 0; i < G_N_ELEMENTS(packed); i++) {
        g_autoptr(GBytes) bytes = bytes_of(i);
        check_refused(packed[i].how == LS_DEFLATED ? LS_ZSTANDARD : LS_DEFLATED, bytes, SIZE, "damaged");
        ((guint8 *)g_bytes_get_data(bytes, NULL))[g_bytes_get_size(bytes) - 1] ^= 1U;
        check_refused(packed[i].how, bytes, SIZE, "damaged");
    }
}
