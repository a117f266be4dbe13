// Compressed bytes, with a limit on what they may grow to.
#ifndef LS_INFLATE_H
#define LS_INFLATE_H

#include "stage/io/report.h"

typedef enum ls_compression {
    LS_DEFLATED, ///< With the header of either zlib or gzip.
    LS_ZSTANDARD,
} ls_compression;

bool ls_is_gzip(GBytes *bytes);

/// NULL after an error at `place`, if they are damaged or would come to more than `limit`.
GBytes *ls_inflate(ls_report *report, const ls_place *place, ls_compression how, GBytes *bytes, size_t limit);

#endif
