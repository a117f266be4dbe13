// What the commands share: their table, their arguments, and how they speak.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "solver/reach.h"
#include "stage/bake/bake.h"
#include "stage/pack/pack.h"
#include "stage/script/script.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

typedef struct command {
    const char *name;
    const char *summary;
    /// `argv[0]` is the command's name. Returns the exit status.
    int (*run)(const struct command *self, int argc, char **argv);
} command;

int run_edit(const command *self, int argc, char **argv);
int run_play(const command *self, int argc, char **argv);
int run_sim(const command *self, int argc, char **argv);
int run_solve(const command *self, int argc, char **argv);
int run_check(const command *self, int argc, char **argv);
int run_fmt(const command *self, int argc, char **argv);
int run_pack(const command *self, int argc, char **argv);
int run_import(const command *self, int argc, char **argv);
int run_export(const command *self, int argc, char **argv);
int run_theme(const command *self, int argc, char **argv);
int run_types(const command *self, int argc, char **argv);
int run_render(const command *self, int argc, char **argv);
int run_sound(const command *self, int argc, char **argv);

/// Whether a path is a theme's folder or its theme.json; and `check` for one that is.
bool is_theme_path(const char *path);
int check_theme(const char *path);

/// Warns of pictures that cannot be drawn, and of sounds that cannot be played.
void check_media(const ls_stage *stage, ls_report *report);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/// Reads `options` (which may be NULL) and the one STAGE. Returns NULL after saying what is wrong.
const char *parse_arguments(const command *self, const GOptionEntry *options, int argc, char **argv);

/// Says what is wrong with the arguments, and returns EXIT_USAGE.
int usage_error(const command *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// The index of an option's value among `names`, or -1 after saying that it is none of them.
int find_option_value(const command *self, const char *option, const char *value, const char *const *names);

/// A report that prints its warnings, and keeps its error for fail().
ls_report report_on(const char *file, ls_error *error);

/// The file to read: `path` itself, or one unpacked from it that lasts as long as `*pack`. NULL after an
/// error.
const char *open_input(const char *path, ls_pack_want want, ls_pack **pack, ls_error *error);

/// Loads and bakes a stage, and prints what `check` warns of; NULL after an error. The caller owns both the
/// stage and `*document`.
ls_stage *load_checked_stage(const char *path, ls_document **document, ls_error *error);

/// Whether the report's file can be written, and is not the input.
bool check_output(ls_report *report, const char *input);

/// Sets those of the two options that are not NULL; false after saying that one is wrong.
bool choose_player(const command *self, const ls_stage *stage, const char *character, const char *rules,
                   ls_solve_def *def);

/// Maps it, showing progress, and prints what was missed; NULL after an error. Ctrl-C gives the map so far.
ls_reach *map_reach(const ls_stage *stage, const ls_solve_def *player, ls_error *error);

/// Prints the error, and returns EXIT_BAD_INPUT.
int fail(const ls_error *error);

/// EXIT_DONE if all of standard output was written.
int finish_output(void);

#endif
