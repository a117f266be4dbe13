// The editor is a program of its own, so that the other commands need no GTK.
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/command.h"

static const char editor_name[] = "loopsmith-editor";

int run_edit(const command *self G_GNUC_UNUSED, int argc G_GNUC_UNUSED, char **argv) {
    g_autofree char *own_path = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(own_path != NULL ? own_path : ".");
    g_autofree char *beside = g_build_filename(folder, editor_name, NULL);
    argv[0] = (char *)editor_name;
    execvp(own_path != NULL && g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : editor_name, argv);
    fprintf(stderr, "error: %s is not beside loopsmith or on the PATH: %s\n", editor_name, g_strerror(errno));
    return EXIT_BAD_INPUT;
}
