#ifndef LS_TIME_TEXT_H
#define LS_TIME_TEXT_H

#include "loopsmith/base.h"

enum { LS_TIME_TEXT_SIZE = 32 };

/// Such as "1:05.50".
void ls_format_time(int64_t frames, char text[LS_TIME_TEXT_SIZE]);

#endif
