#include "fuzz/readers.h"

#include <string.h>

#include "convert/classic/kosinski.h"
#include "convert/import.h"
#include "pictures/art_files.h"
#include "stage/bake/bake.h"
#include "stage/creatures/creature_file.h"
#include "stage/io/files.h"
#include "stage/io/json_skim.h"
#include "stage/pack/pack.h"
#include "stage/script/script.h"

enum { STEPS = 300, HOLD = 20, VIEW_WIDTH = 80, VIEW_HEIGHT = 48, MOST_FILES = 16, MOST_EXPANDED = 1 << 20 };

#define FROZEN SOURCE_DIR "/tests/formats/v1"
#define FLOOR "M0 600 H500 C700 600 700 480 900 480 V800 H0 Z"

static void promise(bool kept, const char *what) {
    if (!kept) {
        g_error("broken: %s", what);
    }
}

static void step(ls_world *world, int frames) {
    static const ls_buttons holds[] = {LS_BUTTON_RIGHT, LS_BUTTON_RIGHT | LS_BUTTON_JUMP, LS_BUTTON_RIGHT,
                                       LS_BUTTON_DOWN,  LS_BUTTON_LEFT | LS_BUTTON_JUMP,  LS_BUTTON_RIGHT};
    for (int frame = 0; frame < frames; frame++) {
        ls_world_step(world, holds[(size_t)frame / HOLD % G_N_ELEMENTS(holds)]);
    }
}

/// From the start, and then for a moment by each object, which the run would seldom reach.
static void play(const ls_stage *stage, const ls_document *document) {
    const ls_world_def def = ls_default_world_def(stage);
    g_autoptr(ls_world) world = ls_world_create(stage, &def, NULL);
    promise(world != NULL, "a stage that bakes can be played");
    step(world, STEPS);
    for (guint i = 0; i < MIN(document->objects->len, 40); i++) {
        const ls_vector centre = g_array_index(document->objects, ls_placed, i).centre;
        ls_player player = *ls_world_player(world);
        player.x = (ls_fixed)(centre.x * 256);
        player.y = (ls_fixed)(centre.y * 256) - LS_PX(24);
        player.air = true;
        player.state = LS_PLAYER_NORMAL;
        ls_world_set_player(world, &player);
        step(world, HOLD + 5);
    }
}

static void draw(const ls_stage *stage) {
    g_autoptr(ls_art) art = ls_art_load_for(stage, ls_view_scale(VIEW_HEIGHT), NULL);
    g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, VIEW_WIDTH, VIEW_HEIGHT, NULL);
    const ls_world_def def = ls_default_world_def(stage);
    g_autoptr(ls_world) world = ls_world_create(stage, &def, NULL);
    const ls_scene scene = ls_scene_start(world);
    ls_colour pixels[VIEW_WIDTH * VIEW_HEIGHT];
    ls_draw_view(renderer, world, &scene, &(ls_view_options){0},
                 (ls_image){pixels, VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH});
}

static void check_saving(const ls_document *document) {
    g_autofree char *saved = ls_document_to_text(document);
    g_autoptr(ls_document) reopened = ls_document_parse(&(ls_report){.file = "saved"}, saved);
    promise(reopened != NULL, "a saved stage opens");
    g_autofree char *again = ls_document_to_text(reopened);
    promise(strcmp(saved, again) == 0, "saving twice changes nothing");
}

/// Frees the document, which may be NULL. Its files are in `folder`, which may be too.
static bool use(ls_document *given, const char *folder, bool draws) {
    g_autoptr(ls_document) document = given;
    if (document == NULL) {
        return false;
    }
    check_saving(document);
    g_free(document->folder);
    document->folder = g_strdup(folder);
    ls_error error;
    ls_report report = {.file = "stage", .error = &error};
    g_autoptr(ls_stage) stage = ls_bake(document, &report);
    if (stage != NULL) {
        ls_check_stage(document, stage, &report);
        play(stage, document);
    }
    if (stage != NULL && draws) {
        draw(stage);
    }
    return stage != NULL;
}

static char *text_of(GBytes *input) {
    size_t size;
    const char *bytes = g_bytes_get_data(input, &size);
    return ls_decode_text(&(ls_report){.file = "input"}, size == 0 ? "" : bytes, size);
}

/// Takes `more`: keys in place of the usual ones.
static ls_document *small_stage(json_t *more) {
    g_autoptr(json_t) json = json_pack("{sssis[ii]s[ii]s[{ss}]}", "format", LS_STAGE_FORMAT, "version", 1,
                                       "size", 1200, 800, "start", 96, 580, "shapes", "path", FLOOR);
    json_object_update_new(json, more);
    return ls_document_from_json(&(ls_report){.file = "stage"}, json);
}

/// A load skims only texts that are far longer than a fuzzer's.
static void check_skimming(const char *text) {
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    const json_t *shapes = json_object_get(json, "shapes");
    g_autoptr(GString) data = g_string_new(NULL);
    size_t count = 0;
    for (const char *shape = ls_skim_first(ls_skim_member(text, "shapes")); shape != NULL;
         shape = ls_skim_next(shape)) {
        ls_skim_string(ls_skim_member(shape, "path"), data);
        const json_t *path = json_object_get(json_array_get(shapes, count++), "path");
        promise(json == NULL || data->len <= json_string_length(path),
                "skimming finds no more than is there");
    }
    promise(json == NULL || count == json_array_size(shapes) || strchr(text, '\\') != NULL,
            "skimming finds each shape");
    promise(ls_skim_containers(text, strlen(text)) >= (json != NULL),
            "skimming finds the outermost brackets");
}

static bool read_stage(GBytes *input) {
    g_autofree char *text = text_of(input);
    if (text == NULL) {
        return false;
    }
    check_skimming(text);
    ls_error error;
    return use(ls_document_parse(&(ls_report){"stage", .error = &error}, text), FROZEN, false);
}

static bool read_path(GBytes *input) {
    g_autofree char *text = text_of(input);
    return text != NULL && use(small_stage(json_pack("{s[{ss}{sss[s]}]s{sn}}", "shapes", "path", text, "path",
                                                     FLOOR, "cut", text, "theme", "extends")),
                               NULL, false);
}

static bool read_script(GBytes *input) {
    g_autofree char *text = text_of(input);
    g_autoptr(ls_document) document =
        small_stage(json_pack("{s{sns{s{}}}}", "theme", "extends", "characters", "mole"));
    g_autoptr(ls_stage) stage = ls_bake(document, &(ls_report){.file = "stage"});
    ls_error error;
    g_autoptr(GPtrArray) script =
        text == NULL ? NULL : ls_script_parse_for(&(ls_report){"script", .error = &error}, text, stage);
    for (guint i = 0; script != NULL && i < script->len; i++) {
        g_autoptr(ls_world) world = ls_run_create_world(script->pdata[i], stage, NULL);
        ls_run_cursor cursor = {.run = script->pdata[i]};
        ls_buttons held;
        for (int frame = 0; world != NULL && frame < STEPS && ls_run_next(&cursor, &held); frame++) {
            ls_world_step(world, held);
        }
    }
    return script != NULL;
}

static size_t find_next_file(const char *bytes, size_t from, size_t size) {
    const size_t length = strlen(NEXT_FILE);
    while (from + length <= size && memcmp(bytes + from, NEXT_FILE, length) != 0) {
        from++;
    }
    return from + length <= size ? from : size;
}

static void write_files(const char *folder, const char *first_name, GBytes *input) {
    size_t size;
    const char *bytes = g_bytes_get_data(input, &size);
    g_autofree char *name = g_strdup(first_name);
    for (size_t at = 0, count = 0; at < size && count < MOST_FILES; count++) {
        const size_t end = find_next_file(bytes, at, size);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_file_set_contents_full(path, bytes + at, (gssize)(end - at), G_FILE_SET_CONTENTS_NONE, 0600, NULL);
        const size_t start = MIN(end + strlen(NEXT_FILE), size);
        const char *line_end = memchr(bytes + start, '\n', size - start);
        at = line_end == NULL ? size : (size_t)(line_end - bytes) + 1;
        g_free(name);
        name = g_strdelimit(g_strndup(bytes + start, MAX(at - start, 1) - 1), "/", '_');
    }
}

/// Calls `read` with the path of the first file.
static bool with_files(GBytes *input, const char *first_name, bool (*read)(const char *path)) {
    ls_temporary_folder folder;
    promise(ls_temporary_folder_make(&folder, "fuzz", &(ls_report){.file = "fuzz"}), "a folder can be made");
    g_autofree char *inner = g_build_filename(folder.path, "files", NULL);
    g_autofree char *path = g_build_filename(inner, first_name, NULL);
    g_mkdir_with_parents(inner, 0700);
    write_files(inner, first_name, input);
    const bool loaded = read(path);
    ls_temporary_folder_remove(&folder);
    return loaded;
}

static bool use_theme(const char *path) {
    g_autofree char *own = g_path_get_dirname(path);
    g_autofree char *folder = g_path_get_dirname(own);
    g_autoptr(json_t) name = json_string("files");
    ls_error error;
    g_autoptr(ls_theme) theme = ls_theme_read(name, folder, &(ls_report){"theme", .error = &error}, NULL);
    return theme != NULL &&
           use(small_stage(json_pack("{sOsis[{ssss}]}", "theme", name, "water", 610, "shapes", "path",
                                     FLOOR " M0 500 H140 V530 H0 Z", "material", "snow")),
               folder, true);
}

static bool read_theme(GBytes *input) {
    return with_files(input, "theme.json", use_theme);
}

static bool use_enemy(const char *path) {
    ls_error error;
    g_autoptr(ls_creature_file) file = ls_creature_load(&(ls_report){path, .error = &error});
    if (file == NULL) {
        return false;
    }
    g_autofree char *saved = ls_creature_to_text(file);
    g_autoptr(ls_creature_file) reopened = ls_creature_parse(&(ls_report){.file = "saved"}, saved);
    promise(reopened != NULL, "a saved enemy opens");
    g_autofree char *folder = g_path_get_dirname(path);
    return use(
        small_stage(json_pack("{s[{sssisissss}{sssisiss}]sis{sn}}", "objects", "type", "enemy", "x", 200, "y",
                              580, "file", "it.enemy.json", "path", "M0 0 H64 V-64", "type", "boss", "x", 420,
                              "y", 500, "file", "it.enemy.json", "water", 560, "theme", "extends")),
        folder, false);
}

static bool read_enemy(GBytes *input) {
    return with_files(input, "it.enemy.json", use_enemy);
}

static bool read_pack(GBytes *input) {
    ls_error error;
    g_autoptr(ls_pack) pack =
        ls_pack_unpack(&(ls_report){"pack.zip", .error = &error}, input, NULL, LS_WANT_STAGE);
    g_autofree char *folder = pack == NULL ? NULL : g_path_get_dirname(pack->path);
    return pack != NULL && use(ls_document_load(&(ls_report){pack->path, .error = &error}), folder, false);
}

/// Answers a question with its first choice.
static bool use_import(const char *path) {
    ls_error error;
    g_auto(ls_import_job) job = {.report = &(ls_report){path, .error = &error}};
    ls_document *document = ls_import_file(&job);
    if (document == NULL && job.choices != NULL && job.choices->len > 0) {
        const char *const choice[] = {job.choices->pdata[0], NULL};
        g_auto(ls_import_job) again = {job.report, .solid_layers = choice, .level = choice[0]};
        document = ls_import_file(&again);
    }
    return use(document, FROZEN, false);
}

static bool read_svg(GBytes *input) {
    return with_files(input, "drawing.svg", use_import);
}

static bool read_tiled(GBytes *input) {
    return with_files(input, "map.tmx", use_import);
}

static bool read_classic(GBytes *input) {
    return with_files(input, "SonLVL.ini", use_import);
}

static bool read_kosinski(GBytes *input) {
    ls_error error;
    ls_report report = {"stream", .error = &error};
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(input, &size);
    g_autoptr(GBytes) packed = g_byte_array_free_to_bytes(ls_kosinski_compress(bytes, size));
    g_autoptr(GBytes) back = ls_kosinski_expand(&report, packed, size);
    promise(back != NULL && g_bytes_equal(back, input), "what is compressed expands to the same");
    g_autoptr(GBytes) expanded = ls_kosinski_expand(&report, input, MOST_EXPANDED);
    return expanded != NULL;
}

static const fuzzed_reader readers[] = {
    {"stage", read_stage},     {"script", read_script},     {"path", read_path}, {"theme", read_theme},
    {"enemy", read_enemy},     {"pack", read_pack},         {"svg", read_svg},   {"tiled", read_tiled},
    {"classic", read_classic}, {"kosinski", read_kosinski},
};

const fuzzed_reader *fuzzed_reader_at(size_t index) {
    return index < G_N_ELEMENTS(readers) ? &readers[index] : NULL;
}

const fuzzed_reader *fuzzed_reader_named(const char *name) {
    const fuzzed_reader *reader = readers;
    while (reader < readers + G_N_ELEMENTS(readers) && g_strcmp0(reader->name, name) != 0) {
        reader++;
    }
    return fuzzed_reader_at((size_t)(reader - readers));
}
