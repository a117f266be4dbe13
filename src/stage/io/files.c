#include "stage/io/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MEGABYTE = 1024 * 1024, BLOCK_SIZE = 65536, MOST_LINKS = 40 };

GBytes *ls_read_file(ls_report *report) {
    GStatBuf status;
    const goffset size = g_stat(report->file, &status) == 0 ? status.st_size : 0;
    if (size > LS_MAX_FILE_SIZE) {
        ls_report_error(report, NULL, "the file is %.1f MB; the limit is %d MB", (double)size / MEGABYTE,
                        LS_MAX_FILE_SIZE / MEGABYTE);
        return NULL;
    }
    FILE *file = g_fopen(report->file, "rb");
    if (file == NULL) {
        ls_report_error(report, NULL, "cannot be read: %s", g_strerror(errno));
        return NULL;
    }
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new((guint)size);
    guint8 block[BLOCK_SIZE];
    size_t count = sizeof block;
    while (count == sizeof block && bytes->len <= LS_MAX_FILE_SIZE) {
        count = fread(block, 1, sizeof block, file);
        g_byte_array_append(bytes, block, (guint)count);
    }
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure != 0) {
        ls_report_error(report, NULL, "cannot be read: %s", g_strerror(failure));
        return NULL;
    }
    if (bytes->len > LS_MAX_FILE_SIZE) {
        ls_report_error(report, NULL, "the file is past the limit of %d MB", LS_MAX_FILE_SIZE / MEGABYTE);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

/// JSON starts with an ASCII character, so UTF-16 shows itself even with no byte order mark.
static const char *guess_encoding(const char *bytes, size_t size) {
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != '\0' && bytes[1] == '\0'))) {
        return "UTF-16LE";
    }
    if (size >= 2 && (memcmp(bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == '\0' && bytes[1] != '\0'))) {
        return "UTF-16BE";
    }
    return g_utf8_validate_len(bytes, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

char *ls_decode_text(ls_report *report, const char *bytes, size_t size) {
    if (size == 0) {
        return g_strdup("");
    }
    const char *encoding = guess_encoding(bytes, size);
    gsize length = size;
    g_autofree char *text = strcmp(encoding, "UTF-8") == 0
                                ? g_strndup(bytes, size)
                                : g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
    if (text == NULL || strlen(text) != length) {
        ls_report_error(report, NULL, "this is not a text file in UTF-8, UTF-16 or Windows-1252");
        return NULL;
    }
    if (strcmp(encoding, "WINDOWS-1252") == 0) {
        ls_report_warning(report, NULL, "the text is not UTF-8, so it was read as Windows-1252");
    }
    size_t marks = 0;
    while (g_str_has_prefix(text + marks, "\xEF\xBB\xBF")) {
        marks += 3;
    }
    memmove(text, text + marks, length + 1 - marks);
    return g_steal_pointer(&text);
}

char *ls_read_text_file(ls_report *report) {
    g_autoptr(GBytes) bytes = ls_read_file(report);
    return bytes == NULL ? NULL
                         : ls_decode_text(report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/// A device or a pipe cannot be replaced, only written to.
static bool is_stream(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) &&
           !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

static bool write_stream(ls_report *report, const void *bytes, size_t size) {
    FILE *file = g_fopen(report->file, "wb");
    const bool written = file != NULL && fwrite(bytes, 1, size, file) == size;
    return (file != NULL && fclose(file) == 0 && written) ||
           LS_REFUSE(report, NULL, "cannot be written: %s", g_strerror(errno));
}

bool ls_check_writable(ls_report *report) {
    g_autofree char *folder = g_path_get_dirname(report->file);
    if (g_file_test(report->file, G_FILE_TEST_IS_DIR)) {
        return LS_REFUSE(report, NULL, "cannot be written: it is a folder");
    }
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return LS_REFUSE(report, NULL, "cannot be written: there is no folder %s", folder);
    }
    const bool exists = g_file_test(report->file, G_FILE_TEST_EXISTS);
    if ((exists && g_access(report->file, W_OK) != 0) ||
        (!is_stream(report->file) && g_access(folder, W_OK) != 0)) {
        return LS_REFUSE(report, NULL, "cannot be written: %s", g_strerror(errno));
    }
    return true;
}

/// The file that a chain of symbolic links ends in, so that replacing it leaves the links as they are.
static char *follow_links(const char *path) {
    char *at = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(at, NULL);
        if (target == NULL) {
            break;
        }
        g_autofree char *folder = g_path_get_dirname(at);
        g_free(at);
        at = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return at;
}

bool ls_write_file(ls_report *report, const void *bytes, size_t size) {
    if (!ls_check_writable(report)) {
        return false;
    }
    if (is_stream(report->file)) {
        return write_stream(report, bytes, size);
    }
    g_autofree char *path = follow_links(report->file);
    GStatBuf old;
    const bool replaces = g_stat(path, &old) == 0;
    const int mode = replaces ? (int)(old.st_mode & 0777U) : 0666;
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(path, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                  &failure)) {
        return LS_REFUSE(report, NULL, "cannot be written: %s", failure->message);
    }
    if (replaces) {
        g_chmod(path, (mode_t)mode); // The umask may have taken bits away.
    }
    return true;
}

/// NULL if it has no art. Takes `folder`.
static const char *if_it_has_data(char *folder) {
    g_autofree char *path = folder;
    g_autofree char *sprites = g_build_filename(path, "art", "sprites.json", NULL);
    return g_file_test(sprites, G_FILE_TEST_EXISTS) ? g_intern_string(path) : NULL;
}

const char *ls_data_folder(void) {
    const char *found = g_getenv("LOOPSMITH_DATA");
    g_autofree char *program = found == NULL ? g_file_read_link("/proc/self/exe", NULL) : NULL;
    if (program != NULL) {
        found = if_it_has_data(g_canonicalize_filename("../../share/loopsmith", program));
    }
    found = found != NULL ? found : if_it_has_data(g_strdup(LS_DATA_DIR));
    for (const char *const *share = g_get_system_data_dirs(); found == NULL && *share != NULL; share++) {
        found = if_it_has_data(g_build_filename(*share, "loopsmith", NULL));
    }
    return found != NULL ? found : LS_DATA_DIR;
}

void ls_append_stamp(GString *out, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        g_string_append_printf(out, "\n%s %jd %jd.%ld", path, (intmax_t)status.st_size,
                               (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }
}
