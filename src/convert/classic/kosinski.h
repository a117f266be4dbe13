// The games' compression: literal bytes, and copies from up to 8192 bytes back.
#ifndef LS_KOSINSKI_H
#define LS_KOSINSKI_H

#include "stage/io/report.h"

/// NULL after an error, if the stream is damaged or would come to more than `limit`.
GBytes *ls_kosinski_expand(ls_report *report, GBytes *stream, size_t limit);

/// Padded to an even size, so that a ROM's next file is aligned.
GByteArray *ls_kosinski_compress(const uint8_t *bytes, size_t size);

#endif
