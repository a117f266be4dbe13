// Most changes to single bytes only break a file's syntax. These keep it, and so reach what lies behind.
#include <string.h>

#include "fuzz/readers.h"

static const char *const numbers[] = {
    "0",      "-1",     "1",   "2",    "0.5",        "0.001",      "1e-9",        "15",    "16",
    "255",    "256",    "600", "4096", "-4096",      "32767",      "65535",       "65536", "262144",
    "266240", "999999", "1e9", "-1e9", "2147483647", "2147483648", "-2147483648", "1e300", "null",
};

typedef struct piece {
    guint start, end;
} piece;

static bool is_in_number(guint8 byte) {
    return g_ascii_isdigit(byte) || byte == '.' || byte == '-';
}

static bool is_in_word(guint8 byte) {
    return g_ascii_isalpha(byte) || byte == '_';
}

static bool is_in_line(guint8 byte) {
    return byte != '\n';
}

static guint below(GRand *random, size_t count) {
    return (guint)g_rand_int_range(random, 0, (gint32)count);
}

/// The first run of such bytes at or after a random place; empty if there is none.
static piece pick(const GByteArray *bytes, GRand *random, bool (*belongs)(guint8)) {
    guint start = below(random, bytes->len);
    while (start < bytes->len && !belongs(bytes->data[start])) {
        start++;
    }
    piece p = {start, start};
    while (p.start > 0 && belongs(bytes->data[p.start - 1])) {
        p.start--;
    }
    while (p.end < bytes->len && belongs(bytes->data[p.end])) {
        p.end++;
    }
    return p;
}

static void replace(GByteArray *bytes, piece old, const void *fresh, guint size) {
    g_autoptr(GByteArray) rest = g_byte_array_new();
    g_byte_array_append(rest, fresh, size);
    g_byte_array_append(rest, bytes->data + old.end, bytes->len - old.end);
    g_byte_array_append(g_byte_array_set_size(bytes, old.start), rest->data, rest->len);
}

static void replace_with_another(GByteArray *bytes, GRand *random, bool (*belongs)(guint8)) {
    const piece other = pick(bytes, random, belongs);
    replace(bytes, pick(bytes, random, belongs), bytes->data + other.start, other.end - other.start);
}

void mutate(GByteArray *bytes, GRand *random) {
    if (bytes->len == 0) {
        return;
    }
    const char *number = numbers[below(random, G_N_ELEMENTS(numbers))];
    piece line = pick(bytes, random, is_in_line);
    line.end = MIN(line.end + 1, bytes->len);
    switch (below(random, 10)) {
    case 0:
        replace(bytes, line, "", 0);
        break;
    case 1:
        replace(bytes, (piece){line.start, line.start}, bytes->data + line.start, line.end - line.start);
        break;
    case 2:
        replace_with_another(bytes, random, is_in_word);
        break;
    case 3:
    case 4:
        replace_with_another(bytes, random, is_in_number);
        break;
    case 5:
        bytes->data[below(random, bytes->len)] ^= (guint8)(1 + below(random, G_MAXUINT8));
        break;
    default:
        replace(bytes, pick(bytes, random, is_in_number), number, (guint)strlen(number));
    }
}
