#include <string.h>

#include "bench.h"

double megabytes_of(const char *label) {
    g_autofree char *status = NULL;
    const char *line =
        g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, label) : NULL;
    return line == NULL ? 0 : g_ascii_strtod(line + strlen(label), NULL) * 1024 / 1e6;
}

char *run_apart(const char *benchmark, const char *argument) {
    g_autofree char *printed = NULL;
    int status = 1;
    g_spawn_sync(NULL, (char *[]){"/proc/self/exe", (char *)benchmark, (char *)argument, NULL}, NULL,
                 G_SPAWN_DEFAULT, NULL, NULL, &printed, NULL, &status, NULL);
    return status == 0 ? g_steal_pointer(&printed) : NULL;
}
