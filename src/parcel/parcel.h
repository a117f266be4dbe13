// Carries plain data from the program to a web page's engine, whose pointers are of another size.
//
// One function describes each thing for both ways: it passes every field through, and gets back what was
// packed or unpacked. Both ends come from one build, so a parcel has no versions and is never stored.
#ifndef LS_PARCEL_H
#define LS_PARCEL_H

#include "engine/base/buffer.h"

typedef struct ls_parcel {
    bool packing, failed;
    ls_buffer packed;
    const uint8_t *at, *end; ///< What is left to unpack.
    ls_buffer owned;         ///< Pointers to all that was allocated on the way.
} ls_parcel;

/// Release either with ls_parcel_close(), which frees all that its functions returned.
ls_parcel ls_parcel_packer(void);
ls_parcel ls_parcel_unpacker(const void *bytes, size_t size);
void ls_parcel_close(ls_parcel *p);

bool ls_parcel_is_sound(const ls_parcel *p);

int64_t ls_pass_number(ls_parcel *p, int64_t value);

static inline void ls_pass_int(ls_parcel *p, int32_t *value) {
    *value = (int32_t)ls_pass_number(p, *value);
}

/// A number that unpacks as 0, and fails, if it is past `most`.
void ls_pass_size(ls_parcel *p, size_t *value, size_t most);

/// For a struct with no pointer, size_t or long in it.
void ls_pass_plain(ls_parcel *p, void *value, size_t size);
#define LS_PASS_PLAIN(p, value) ls_pass_plain((p), &(value), sizeof(value))

/// Passes a count, and returns that many items for the caller to pass one by one: a copy, or zeros.
void *ls_pass_list(ls_parcel *p, const void *items, size_t *count, size_t item_size);

/// The same for plain items, which it passes too.
void *ls_pass_plain_list(ls_parcel *p, const void *items, size_t *count, size_t item_size);

/// What is unpacked points into the parcel's bytes, and is not aligned.
const void *ls_pass_bytes(ls_parcel *p, const void *bytes, size_t *size);

/// The same for text, or NULL.
const char *ls_pass_text(ls_parcel *p, const char *text);

#endif
