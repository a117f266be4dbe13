#include "convert/classic/project.h"

#include <string.h>

#include "stage/io/files.h"

enum { LARGEST_PROJECT = 4 << 20 };

static void clear_section(gpointer item) {
    ls_project_section *section = item;
    g_free(section->name);
    g_hash_table_unref(section->keys);
}

static GHashTable *add_section(ls_project *project, const char *name) {
    const ls_project_section section = {g_strdup(name),
                                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_array_append_val(project->sections, section);
    return section.keys;
}

static const ls_project_section *section_at(const ls_project *project, guint index) {
    return &g_array_index(project->sections, ls_project_section, index);
}

// GKeyFile refuses what these files have: keys before any section, and comments after a semicolon.
static bool parse(ls_project *project, const char *text) {
    GHashTable *keys = add_section(project, NULL);
    g_auto(GStrv) lines = g_strsplit_set(text, strchr(text, '\n') != NULL ? "\n" : "\r", -1);
    for (size_t i = 0; lines[i] != NULL; i++) {
        char *line = g_strstrip(lines[i]);
        char *end = line[0] == '[' ? strrchr(line, ']') : strchr(line, '=');
        if (line[0] == '[' && end == NULL) {
            project->report->line = i + 1;
            return LS_REFUSE(project->report, NULL, "this level's name has no \"]\"");
        }
        if (end == NULL || line[0] == ';' || line[0] == '#') {
            continue;
        }
        *end = '\0';
        if (line[0] == '[') {
            keys = add_section(project, g_strstrip(line + 1));
        } else {
            g_hash_table_insert(keys, g_ascii_strdown(g_strchomp(line), -1), g_strdup(g_strchug(end + 1)));
        }
    }
    return true;
}

const char *ls_project_value(const ls_project *project, const char *key) {
    const char *value = project->level == NULL ? NULL : g_hash_table_lookup(project->level->keys, key);
    value = value != NULL ? value : g_hash_table_lookup(section_at(project, 0)->keys, key);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

static bool find_game(ls_project *project) {
    const char *version = ls_project_value(project, "version");
    if (version == NULL) {
        return LS_REFUSE(project->report, NULL, "this is not a SonLVL project: it has no \"version\"");
    }
    for (ls_classic_game game = LS_GAME_S1; game <= LS_GAME_S3K; game++) {
        if (g_ascii_strcasecmp(version, ls_game_facts(game)->version) == 0) {
            project->game = ls_game_facts(game);
            return true;
        }
    }
    g_autofree char *quoted = ls_quote(version);
    return LS_REFUSE(project->report, LS_AT_KEY(NULL, "version"), "%s cannot be imported; S1, S2 and S3K can",
                     quoted);
}

static bool keeps_the_formats(const ls_project *project, const ls_project_section *section) {
    g_autoptr(GList) keys = g_hash_table_get_keys(section->keys);
    for (const GList *key = keys; key != NULL; key = key->next) {
        if (g_str_has_suffix(key->data, "fmt") || g_str_has_suffix(key->data, "cmp")) {
            return LS_REFUSE(project->report, LS_AT_KEY(NULL, key->data),
                             "the project changes a format or a compression, and only the original games' "
                             "can be imported");
        }
    }
    return true;
}

static const char *without_menu(const char *name) {
    const char *last = strrchr(name, '\\');
    return last != NULL ? last + 1 : name;
}

const char *ls_project_level_name(const ls_project *project) {
    return without_menu(project->level->name);
}

/// A shell may have eaten one of a menu's two backslashes, and people type a slash for them.
static char *loosely(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(valid), -1);
    char *loose = g_utf8_normalize(g_strdelimit(folded, "/", '\\'), -1, G_NORMALIZE_DEFAULT);
    char *to = loose;
    for (const char *from = loose; *from != '\0'; from++) {
        if (from[0] != '\\' || from[1] != '\\') {
            *to++ = *from;
        }
    }
    *to = '\0';
    return loose;
}

typedef enum naming { WHOLE_NAME, SHOWN_NAME, LAST_NAME, NAMING_COUNT } naming;

/// Sets the level to the first that goes by this name, and returns the second, or NULL.
static const ls_project_section *match(ls_project *project, const char *wanted, naming how) {
    for (guint i = 1; i < project->sections->len; i++) {
        const ls_project_section *section = section_at(project, i);
        const char *names[] = {section->name, g_hash_table_lookup(section->keys, "displayname"),
                               without_menu(section->name)};
        g_autofree char *name = names[how] == NULL ? NULL : loosely(names[how]);
        if (g_strcmp0(name, wanted) == 0) {
            if (project->level != NULL) {
                return section;
            }
            project->level = section;
        }
    }
    return NULL;
}

static void ask_for_level(const ls_project *project, ls_import_job *job) {
    ls_import_job_clear(job);
    job->question = LS_ASKS_LEVEL;
    job->choices = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 1; i < project->sections->len; i++) {
        g_ptr_array_add(job->choices, g_strdup(section_at(project, i)->name));
    }
}

static void report_unknown_level(const ls_project *project, ls_import_job *job) {
    g_autofree const char **names = g_new0(const char *, project->sections->len);
    for (guint i = 1; i < project->sections->len; i++) {
        names[i - 1] = without_menu(section_at(project, i)->name);
    }
    const char *nearest = ls_nearest_name(without_menu(job->level), names);
    g_autofree char *quoted = ls_quote(job->level);
    if (nearest != NULL) {
        g_autofree char *suggestion = ls_quote(nearest);
        ls_report_error(job->report, NULL, "there is no level %s; did you mean %s?", quoted, suggestion);
    } else {
        ask_for_level(project, job);
        ls_report_error(job->report, NULL, "there is no level %s; choose one of its %u with --level NAME",
                        quoted, job->choices->len);
    }
}

static bool find_level(ls_project *project, ls_import_job *job) {
    const guint count = project->sections->len - 1;
    if (count == 0) {
        return LS_REFUSE(job->report, NULL, "the project has no levels");
    }
    if (job->level == NULL && count == 1 && !job->only_lists) {
        project->level = section_at(project, 1);
        return true;
    }
    if (job->level == NULL) {
        ask_for_level(project, job);
        return LS_REFUSE(job->report, NULL, "the project has %u level%s; choose with --level NAME", count,
                         count == 1 ? "" : "s");
    }
    g_autofree char *wanted = loosely(job->level);
    for (naming how = WHOLE_NAME; how < NAMING_COUNT && project->level == NULL; how++) {
        const ls_project_section *other = match(project, wanted, how);
        if (other != NULL) {
            g_autofree char *first = ls_quote(project->level->name);
            g_autofree char *second = ls_quote(other->name);
            return LS_REFUSE(job->report, NULL, "both %s and %s go by that name", first, second);
        }
    }
    if (project->level == NULL) {
        report_unknown_level(project, job);
    }
    return project->level != NULL;
}

bool ls_project_open(ls_project *project, ls_import_job *job, GBytes *bytes) {
    *project = (ls_project){.report = job->report,
                            .sections = g_array_new(FALSE, FALSE, sizeof(ls_project_section))};
    g_array_set_clear_func(project->sections, clear_section);
    if (g_bytes_get_size(bytes) > LARGEST_PROJECT) {
        return LS_REFUSE(job->report, NULL, "the file is past the limit of %d MB for a project",
                         LARGEST_PROJECT >> 20U);
    }
    g_autofree char *text =
        ls_decode_text(job->report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    // The game is found again, since a level may have a version of its own.
    return text != NULL && parse(project, text) && find_game(project) &&
           keeps_the_formats(project, section_at(project, 0)) && find_level(project, job) &&
           find_game(project) && keeps_the_formats(project, project->level);
}

void ls_project_clear(ls_project *project) {
    g_clear_pointer(&project->sections, g_array_unref);
}
