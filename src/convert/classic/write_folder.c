// All the files are written aside first. Then each takes its place, and the one that was there is kept until
// the last has, so that a failure can put everything back.
#include <errno.h>
#include <glib/gstdio.h>

#include "convert/classic/writing.h"
#include "stage/io/files.h"

typedef struct paths {
    char *target, *fresh, *old;
} paths;

static void paths_clear(paths *p) {
    g_free(p->target);
    g_free(p->fresh);
    g_free(p->old);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(paths, paths_clear)

static paths paths_of(const char *folder, const char *aside, const GArray *files, guint index) {
    const char *name = g_array_index(files, ls_folder_file, index).name;
    return (paths){g_build_filename(folder, name, NULL), g_strdup_printf("%s/new %s", aside, name),
                   g_strdup_printf("%s/old %s", aside, name)};
}

static bool write_aside(const ls_report *report, const paths *p, const GByteArray *bytes) {
    ls_report on_file = *report;
    on_file.file = p->target;
    g_autoptr(GError) failure = NULL;
    return ls_check_writable(&on_file) &&
           (g_file_set_contents_full(p->fresh, (const char *)bytes->data, bytes->len,
                                     G_FILE_SET_CONTENTS_DURABLE, 0666, &failure) ||
            LS_REFUSE(&on_file, NULL, "cannot be written: %s", failure->message));
}

static bool replace_all(ls_report *report, const char *aside, const GArray *files) {
    bool well = true;
    for (guint i = 0; well && i < files->len; i++) {
        g_auto(paths) p = paths_of(report->file, aside, files, i);
        well = write_aside(report, &p, g_array_index(files, ls_folder_file, i).bytes);
    }
    guint placed = 0;
    while (well && placed < files->len) {
        g_auto(paths) p = paths_of(report->file, aside, files, placed);
        well = ((g_rename(p.target, p.old) == 0 || errno == ENOENT) && g_rename(p.fresh, p.target) == 0) ||
               LS_REFUSE(report, NULL, "%s cannot be replaced: %s", p.target, g_strerror(errno));
        placed += well;
    }
    for (guint i = 0; i < files->len; i++) {
        g_auto(paths) p = paths_of(report->file, aside, files, i);
        g_unlink(p.fresh);
        if (well) {
            g_unlink(p.old);
        } else if (g_rename(p.old, p.target) != 0 && i < placed) {
            g_unlink(p.target);
        }
    }
    return well;
}

bool ls_write_folder(ls_report *report, const GArray *files) {
    const bool is_new = !g_file_test(report->file, G_FILE_TEST_IS_DIR);
    if (is_new && g_mkdir(report->file, 0777) != 0) {
        return LS_REFUSE(report, NULL, "the folder cannot be made: %s",
                         errno == EEXIST ? "a file has that name" : g_strerror(errno));
    }
    g_autofree char *aside = g_build_filename(report->file, ".loopsmith-XXXXXX", NULL);
    bool well =
        g_mkdtemp(aside) != NULL || LS_REFUSE(report, NULL, "cannot be written: %s", g_strerror(errno));
    if (well) {
        well = replace_all(report, aside, files);
        g_rmdir(aside);
    }
    if (!well && is_new) {
        g_rmdir(report->file);
    }
    return well;
}
