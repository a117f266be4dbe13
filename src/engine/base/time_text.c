#include "engine/base/time_text.h"

#include <stdio.h>

void ls_format_time(int64_t frames, char text[LS_TIME_TEXT_SIZE]) {
    const int64_t seconds = frames / LS_FRAMES_PER_SECOND;
    snprintf(text, LS_TIME_TEXT_SIZE, "%lld:%02d.%02d", (long long)(seconds / 60), (int)(seconds % 60),
             (int)(frames % LS_FRAMES_PER_SECOND * 100 / LS_FRAMES_PER_SECOND));
}
