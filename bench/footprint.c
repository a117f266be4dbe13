#include <string.h>

#include "bench.h"

double megabytes_of(const char *label) {
    g_autofree char *status = NULL;
    const char *line =
        g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, label) : NULL;
    return line == NULL ? 0 : g_ascii_strtod(line + strlen(label), NULL) * 1024 / 1e6;
}
