#include <locale.h>
#include <stdio.h>

#include "cli/command.h"

static const command commands[] = {
    {"edit", "Draw a stage in the editor.", run_edit},
    {"play", "Play a stage in a window.", run_play},
    {"sim", "Run a script with no window, and print the trace as CSV.", run_sim},
    {"solve", "Search for buttons that reach the goal, and write them as a script.", run_solve},
    {"check", "Load and bake a stage, or load a theme's folder, and print its errors and warnings.",
     run_check},
    {"fmt", "Print a stage in its standard layout.", run_fmt},
    {"render", "Draw a stage, its solid pixels, or a frame of a run, as a PNG.", run_render},
    {"import", "Make a stage from an SVG, a Tiled map, or a level of a SonLVL project.", run_import},
    {"export", "Write a stage as a web page, an SVG, a Tiled map, classic tiles, or a classic game's files.",
     run_export},
    {"pack", "Put a stage, or a list of stages, and the files that it uses in one zip.", run_pack},
    {"sound", "Write a stage's music, an effect, or the sound of a run, as a WAV.", run_sound},
    {"theme", "Start a theme, list the themes, or list a theme's pictures. It takes no stage.", run_theme},
    {"types", "Print the reference of object types, as Markdown. It takes no stage.", run_types},
};

static void print_help(FILE *out) {
    fputs("Usage: loopsmith COMMAND STAGE [OPTION...]\n\n"
          "Momentum platformer stages, drawn as vector shapes and played with the classic physics.\n\n"
          "Commands:\n",
          out);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        fprintf(out, "  %-8s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\nOptions:\n"
          "  -h, --help  Show this; after a command, show that command's options.\n"
          "  --version   Show the version.\n\n"
          "Exit status: 0 done, 1 the input is wrong, 2 wrong usage.\n",
          out);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, ""); // Only the character set: numbers in files and traces never follow the locale.
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_help(stdout);
        return finish_output();
    }
    if (g_str_equal(argv[1], "--version")) {
        puts("loopsmith " LS_VERSION);
        return finish_output();
    }
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        names[i] = commands[i].name;
        if (g_str_equal(argv[1], names[i])) {
            return commands[i].run(&commands[i], argc - 1, argv + 1);
        }
    }
    g_autofree char *cause = ls_describe_unknown_name(argv[1], names);
    fprintf(stderr, "loopsmith: the command %s\nSee 'loopsmith --help'.\n", cause);
    return EXIT_USAGE;
}
