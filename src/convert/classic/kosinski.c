#include "convert/classic/kosinski.h"

enum {
    FIELD_BITS = 16,
    NEAR = 256,
    FAR = 8192,
    LONGEST_NEAR_COPY = 5,
    LONGEST_SHORT_COPY = 9,
    LONGEST_COPY = 256
};

typedef struct copy {
    size_t count, distance;
} copy;

typedef struct reader {
    const uint8_t *bytes;
    size_t size, at; ///< `at` passes `size` when the stream runs out.
    unsigned field, bits_left;
} reader;

static unsigned take_byte(reader *in) {
    return in->at++ < in->size ? in->bytes[in->at - 1] : 0;
}

static void take_field(reader *in) {
    in->field = take_byte(in);
    in->field |= take_byte(in) << 8U;
    in->bits_left = FIELD_BITS;
}

static unsigned take_bit(reader *in) {
    const unsigned bit = in->field & 1U;
    in->field >>= 1U;
    if (--in->bits_left == 0) {
        take_field(in);
    }
    return bit;
}

/// False at the end command.
static bool take_copy(reader *in, copy *next) {
    if (take_bit(in) == 0) {
        next->count = 2 * take_bit(in) + 2;
        next->count += take_bit(in);
        next->distance = NEAR - take_byte(in);
        return true;
    }
    const unsigned low = take_byte(in);
    const unsigned high = take_byte(in);
    *next = (copy){(high & 7U) + 2, FAR - ((high >> 3U) << 8U | low)};
    if ((high & 7U) != 0) {
        return true;
    }
    const unsigned extra = take_byte(in);
    next->count = extra == 1 ? 0 : extra + 1;
    return extra != 0;
}

GBytes *ls_kosinski_expand(ls_report *report, GBytes *stream, size_t limit) {
    reader in = {g_bytes_get_data(stream, NULL), g_bytes_get_size(stream), 0, 0, 0};
    g_autofree uint8_t *out = g_malloc0(limit + LONGEST_COPY + 1);
    size_t size = 0;
    take_field(&in);
    for (bool more = true; more;) {
        copy next = {0};
        if (take_bit(&in) == 1) {
            out[size++] = (uint8_t)take_byte(&in);
        } else {
            more = take_copy(&in, &next);
        }
        if (in.at > in.size) {
            ls_report_error(report, NULL, "it is cut short: its Kosinski data has no end after %zu bytes",
                            in.size);
            return NULL;
        }
        if (more && next.count > 0 && next.distance > size) {
            ls_report_error(report, NULL,
                            "byte %zu: this is not Kosinski data: it copies from before its start",
                            in.at - 1);
            return NULL;
        }
        for (size_t i = 0; more && i < next.count; i++, size++) {
            out[size] = out[size - next.distance];
        }
        if (size > limit) {
            ls_report_error(report, NULL, "it expands past the limit of %zu bytes", limit);
            return NULL;
        }
    }
    return g_bytes_new(out, size);
}

typedef struct writer {
    GByteArray *out;
    guint field_at, bits_used;
} writer;

static void put_byte(writer *to, size_t value) {
    g_byte_array_append(to->out, &(uint8_t){(uint8_t)value}, 1);
}

static void open_field(writer *to) {
    *to = (writer){to->out, to->out->len, 0};
    put_byte(to, 0);
    put_byte(to, 0);
}

static void put_bit(writer *to, size_t bit) {
    to->out->data[to->field_at + to->bits_used / 8] |= (uint8_t)(bit << to->bits_used % 8);
    if (++to->bits_used == FIELD_BITS) {
        open_field(to);
    }
}

static bool is_near(copy what) {
    return what.count >= 2 && what.count <= LONGEST_NEAR_COPY && what.distance <= NEAR;
}

/// A count of 1 is the end command.
static void put_copy(writer *to, copy what) {
    put_bit(to, 0);
    put_bit(to, !is_near(what));
    if (is_near(what)) {
        put_bit(to, (what.count - 2) >> 1U);
        put_bit(to, (what.count - 2) & 1U);
        put_byte(to, NEAR - what.distance);
        return;
    }
    const bool is_short = what.count > 2 && what.count <= LONGEST_SHORT_COPY;
    put_byte(to, FAR - what.distance);
    put_byte(to, (FAR - what.distance) >> 8U << 3U | (is_short ? what.count - 2 : 0));
    if (!is_short) {
        put_byte(to, what.count - 1);
    }
}

/// `earlier` links each place to the last before it that starts with the same two bytes, or to -1.
static copy longest_copy(const uint8_t *bytes, size_t size, size_t at, const ptrdiff_t *earlier) {
    const size_t most = MIN(size - at, LONGEST_COPY);
    copy best = {0};
    for (ptrdiff_t from = earlier[at]; from >= 0 && at - (size_t)from <= FAR && best.count < most;
         from = earlier[from]) {
        size_t count = 0;
        while (count < most && bytes[(size_t)from + count] == bytes[at + count]) {
            count++;
        }
        best = count > best.count ? (copy){count, at - (size_t)from} : best;
    }
    return best;
}

GByteArray *ls_kosinski_compress(const uint8_t *bytes, size_t size) {
    g_autofree ptrdiff_t *earlier = g_new(ptrdiff_t, size);
    g_autofree ptrdiff_t *past_last = g_new0(ptrdiff_t, UINT16_MAX + 1);
    for (size_t at = 0; at < size; at++) {
        const size_t pair = (size_t)bytes[at] << 8U | (at + 1 < size ? bytes[at + 1] : 0U);
        earlier[at] = past_last[pair] - 1;
        past_last[pair] = (ptrdiff_t)at + 1;
    }
    writer to = {.out = g_byte_array_new()};
    open_field(&to);
    for (size_t at = 0; at < size;) {
        const copy best = longest_copy(bytes, size, at, earlier);
        if (best.count > 2 || is_near(best)) {
            put_copy(&to, best);
            at += best.count;
        } else {
            put_bit(&to, 1);
            put_byte(&to, bytes[at++]);
        }
    }
    put_copy(&to, (copy){1, FAR - 0x1E00});
    if (to.out->len % 2 != 0) {
        put_byte(&to, 0);
    }
    return to.out;
}
