#include "support/scratch.h"

#include <glib/gstdio.h>

scratch scratch_new(void) {
    const scratch s = {.folder = g_dir_make_tmp("loopsmith-\xC3\xA9\xE6\x97\xA5 XXXXXX", NULL)};
    CHECK(s.folder != NULL);
    return s;
}

char *scratch_path(const scratch *s, const char *name) {
    return g_build_filename(s->folder, name, NULL);
}

static void remove_tree(const char *path) {
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

void scratch_clear(scratch *s) {
    remove_tree(s->folder);
    g_free(s->folder);
    g_free(s->out);
    g_free(s->err);
}

void scratch_write(const scratch *s, const char *name, const char *quoted) {
    g_autofree char *path = scratch_path(s, name);
    g_autofree char *text = json_text("%s", quoted);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    CHECK(g_file_set_contents(path, text, -1, NULL));
}

int scratch_run(scratch *s, const char *arguments) {
    g_autofree char *program = g_shell_quote(LOOPSMITH_PROGRAM);
    g_autofree char *line = g_strdup_printf("%s %s", program, arguments);
    g_auto(GStrv) words = NULL;
    CHECK(g_shell_parse_argv(line, NULL, &words, NULL));
    g_auto(GStrv) environment = g_get_environ();
    static const char *const displays[] = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR",
                                           "SDL_VIDEODRIVER"};
    for (size_t i = 0; i < G_N_ELEMENTS(displays); i++) {
        environment = g_environ_unsetenv(environment, displays[i]);
    }
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", s->folder, TRUE);
    environment = g_environ_setenv(environment, "XDG_STATE_HOME", s->folder, TRUE);
    // A sanitizer's usual exit status, 1, would pass for a refusal.
    environment = g_environ_setenv(environment, "ASAN_OPTIONS", "exitcode=99", TRUE);
    environment = g_environ_setenv(environment, "UBSAN_OPTIONS", "exitcode=99", TRUE);
    g_free(s->out);
    g_free(s->err);
    int status;
    CHECK(g_spawn_sync(s->folder, words, environment, G_SPAWN_DEFAULT, NULL, NULL, &s->out, &s->err, &status,
                       NULL));
    g_autoptr(GError) failure = NULL;
    if (g_spawn_check_wait_status(status, &failure)) {
        return 0;
    }
    if (failure->domain != G_SPAWN_EXIT_ERROR || failure->code > 2) {
        FAIL("loopsmith %s: %s\n%s", arguments, failure->message, s->err);
    }
    return failure->code;
}
