#include "parcel/parcel.h"

#include <stdlib.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Plain structs are passed as they are, and WebAssembly is little-endian."
#endif

ls_parcel ls_parcel_packer(void) {
    return (ls_parcel){.packing = true};
}

ls_parcel ls_parcel_unpacker(const void *bytes, size_t size) {
    return (ls_parcel){.at = bytes, .end = (const uint8_t *)bytes + size};
}

void ls_parcel_close(ls_parcel *p) {
    void **owned = (void *)p->owned.bytes;
    for (size_t i = 0; i < p->owned.size / sizeof *owned; i++) {
        free(owned[i]);
    }
    free(p->owned.bytes);
    free(p->packed.bytes);
    *p = (ls_parcel){0};
}

bool ls_parcel_is_sound(const ls_parcel *p) {
    return !p->failed && !p->packed.failed && !p->owned.failed;
}

/// Seven bits to a byte, with the sign in the lowest, so that small numbers are short.
int64_t ls_pass_number(ls_parcel *p, int64_t value) {
    if (p->packing) {
        uint64_t bits = value < 0 ? ~((uint64_t)value << 1U) : (uint64_t)value << 1U;
        for (bool more = true; more; bits >>= 7U) {
            more = bits >= 128;
            ls_buffer_add(&p->packed, &(uint8_t){(uint8_t)((bits & 127U) | (more ? 128U : 0U))}, 1);
        }
        return value;
    }
    uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && p->at < p->end; shift += 7) {
        bits |= (uint64_t)(*p->at & 127U) << shift;
        if (*p->at++ < 128) {
            return (bits & 1U) != 0 ? -(int64_t)(bits >> 1U) - 1 : (int64_t)(bits >> 1U);
        }
    }
    p->failed = true;
    return 0;
}

void ls_pass_size(ls_parcel *p, size_t *value, size_t most) {
    const int64_t number = ls_pass_number(p, (int64_t)*value);
    p->failed |= number < 0 || (uint64_t)number > most;
    *value = p->failed ? 0 : (size_t)number;
}

const void *ls_pass_bytes(ls_parcel *p, const void *bytes, size_t *size) {
    ls_pass_size(p, size, SIZE_MAX);
    if (p->packing) {
        ls_buffer_add(&p->packed, bytes, *size);
        return bytes;
    }
    p->failed |= *size > (size_t)(p->end - p->at);
    *size = p->failed ? 0 : *size;
    p->at += *size;
    return p->at - *size;
}

void ls_pass_plain(ls_parcel *p, void *value, size_t size) {
    size_t passed = size;
    const void *bytes = ls_pass_bytes(p, value, &passed);
    p->failed |= passed != size;
    if (!p->packing && !p->failed && size != 0) {
        memcpy(value, bytes, size);
    }
}

const char *ls_pass_text(ls_parcel *p, const char *text) {
    size_t size = text == NULL ? 0 : strlen(text) + 1;
    const char *passed = ls_pass_bytes(p, text, &size);
    p->failed |= size != 0 && passed[size - 1] != '\0';
    return size == 0 || p->failed ? NULL : passed;
}

void *ls_pass_list(ls_parcel *p, const void *items, size_t *count, size_t item_size) {
    // Every item takes a byte at least.
    ls_pass_size(p, count, p->packing ? SIZE_MAX : (size_t)(p->end - p->at));
    void *list = *count == 0 ? NULL : calloc(*count, item_size);
    if (list != NULL) {
        ls_buffer_add(&p->owned, (const void *)&list, sizeof list);
    }
    if (list == NULL || p->owned.failed) {
        p->failed |= *count != 0;
        *count = 0;
        free(list);
        return NULL;
    }
    return p->packing ? memcpy(list, items, *count * item_size) : list;
}

void *ls_pass_plain_list(ls_parcel *p, const void *items, size_t *count, size_t item_size) {
    void *list = ls_pass_list(p, items, count, item_size);
    ls_pass_plain(p, list, *count * item_size);
    return list;
}
