#include <math.h>

#include "cli/command.h"
#include "pictures/art_files.h"
#include "pictures/png_file.h"
#include "solver/reach.h"
#include "stage/io/files.h"
#include "stage/threads/crew.h"

enum {
    UNSET = G_MININT,
    USUAL_VIEW_HEIGHT = 720,
    TALLEST_VIEW = 4320,
    BAND_HEIGHT = 128,
    LONGEST_MAP = 16000, // What common picture tools still open.
    MOST_MAP_PIXELS = 32000000,
    MOST_SOLID_MEGAPIXELS = 2048,
    LARGEST_MAP_SCALE = 8,
};

typedef struct request {
    const char *stage_path;
    char *output, *script_path, *character;
    gboolean solids, debug, reach;
    int frame, height;
} request;

typedef struct solid_rows {
    const ls_stage *stage;
    uint8_t *pixels;
} solid_rows;

static const void *solid_row(void *context, int32_t y) {
    const solid_rows *rows = context;
    ls_stage_solid_row(rows->stage, LS_LAYER_A, y, rows->pixels);
    return rows->pixels;
}

static bool render_solids(const request *r, const ls_stage *stage, ls_report *output) {
    const ls_stage_info info = ls_stage_describe(stage);
    const double megapixels = (double)info.width * info.height / (1024 * 1024);
    if (megapixels > MOST_SOLID_MEGAPIXELS) {
        ls_report report = report_on(r->stage_path, output->error);
        return LS_REFUSE(&report, LS_AT_KEY(NULL, "size"),
                         "--solids would write %.0f megapixels; the limit is %d", ceil(megapixels),
                         MOST_SOLID_MEGAPIXELS);
    }
    g_autofree uint8_t *pixels = g_malloc((size_t)info.width);
    return ls_write_png(
        output, &(ls_png_source){info.width, info.height, true, solid_row, &(solid_rows){stage, pixels}});
}

typedef struct picture {
    ls_renderer *renderer;
    const ls_world *world;
    const ls_scene *scene;
    const ls_view_options *view; ///< NULL for the whole stage, which is drawn a band at a time.
    const ls_reach *reach;       ///< To lay over the whole stage; may be NULL.
    double scale;
    ls_image band;
} picture;

static const void *picture_row(void *context, int32_t y) {
    const picture *p = context;
    if (y == 0 && p->view != NULL) {
        ls_draw_view(p->renderer, p->world, p->scene, p->view, p->band);
    } else if (y % p->band.height == 0) {
        ls_draw_map(p->renderer, p->world, p->scene, p->band, 0, y);
        if (p->reach != NULL) {
            ls_paint_reach(p->reach, p->band, p->scale, 0, y);
        }
    }
    return ls_image_row(&p->band, y % p->band.height);
}

static bool write_picture(ls_report *output, const ls_stage *stage, picture p, double scale, int32_t height) {
    g_autoptr(ls_art) art = ls_art_load_for(stage, scale, output->error);
    g_autoptr(ls_renderer) renderer =
        art == NULL ? NULL : ls_renderer_create(stage, art, p.band.width, p.band.height, output->error);
    if (renderer == NULL) {
        return false;
    }
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)p.band.width * (size_t)p.band.height);
    g_autoptr(ls_crew) crew = ls_crew_of_all_cores();
    ls_renderer_employ(renderer, ls_crew_workers(crew));
    p.renderer = renderer;
    p.scale = scale;
    p.band.pixels = pixels;
    p.band.stride = p.band.width;
    return ls_write_png(output, &(ls_png_source){p.band.width, height, false, picture_row, &p});
}

static bool render_map(const request *r, const ls_stage *stage, const ls_solve_def *player,
                       ls_report *output) {
    const ls_stage_info info = ls_stage_describe(stage);
    const double fitting = fmin((double)LONGEST_MAP / MAX(info.width, info.height),
                                sqrt(MOST_MAP_PIXELS / ((double)info.width * info.height)));
    const double scale = r->height == UNSET ? fmin(fitting, 1) : (double)r->height / info.height;
    const double largest = fmin(4 * fitting, LARGEST_MAP_SCALE);
    if (scale > largest) {
        ls_report report = report_on(r->stage_path, output->error);
        return LS_REFUSE(&report, NULL, "a picture of this stage can be at most %.0f pixels high",
                         floor(largest * info.height));
    }
    const ls_world_def def = ls_world_def_to_solve(stage, player);
    g_autoptr(ls_world) world = ls_world_create(stage, &def, output->error);
    g_autoptr(ls_reach) reach = world != NULL && r->reach ? map_reach(stage, player, output->error) : NULL;
    if (world == NULL || (r->reach && reach == NULL)) {
        return false;
    }
    const ls_scene scene = ls_scene_start(world);
    const picture p = {.world = world,
                       .scene = &scene,
                       .reach = reach,
                       .band = {.width = (int32_t)fmax(round(info.width * scale), 1), .height = BAND_HEIGHT}};
    return write_picture(output, stage, p, scale, (int32_t)fmax(round(info.height * scale), 1));
}

static bool render_view(const request *r, const ls_stage *stage, ls_report *output) {
    ls_report report = report_on(r->script_path, output->error);
    g_autoptr(GPtrArray) script = ls_script_load_for(&report, stage);
    if (script == NULL) {
        return false;
    }
    const ls_run *run = script->pdata[0];
    if (r->frame > run->frame_count) {
        return LS_REFUSE(&report, NULL, "--frame is %d, but the first run has only %d frames", r->frame,
                         run->frame_count);
    }
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, output->error);
    if (world == NULL) {
        return false;
    }
    ls_scene scene = ls_scene_start(world);
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; ls_world_act(world)->frame < r->frame && ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        ls_scene_follow(&scene, world);
    }
    const int32_t height = r->height == UNSET ? USUAL_VIEW_HEIGHT : r->height;
    const picture p = {.world = world,
                       .scene = &scene,
                       .view = &(ls_view_options){.debug = r->debug},
                       .band = {.width = (height * 16 + 4) / 9, .height = height}};
    return write_picture(output, stage, p, ls_view_scale(height), height);
}

/// What is wrong with the options, or NULL.
static const char *conflict(const request *r) {
    if (r->output == NULL) {
        return "-o FILE.png is required";
    }
    g_autofree char *lower_case = g_ascii_strdown(r->output, -1);
    if (!g_str_has_suffix(lower_case, ".png") && !g_str_has_prefix(lower_case, "/dev/")) {
        return "the picture is a PNG, so its name must end in .png";
    }
    if ((r->script_path == NULL) != (r->frame == UNSET) || (r->debug && r->script_path == NULL)) {
        return "a view of the game needs both --script and --frame";
    }
    if (r->solids && (r->script_path != NULL || r->height != UNSET)) {
        return "--solids takes no --script or --height";
    }
    if ((r->reach && (r->solids || r->script_path != NULL)) || (r->character != NULL && !r->reach)) {
        return "--reach takes no --solids or --script, and --character goes with --reach";
    }
    if (r->frame != UNSET && r->frame < 0) {
        return "--frame cannot be negative";
    }
    const bool fits =
        r->height == UNSET || (r->height >= 1 && (r->script_path == NULL || r->height <= TALLEST_VIEW));
    return fits ? NULL : "--height goes from 1 to 4320";
}

static int render(const command *self, const request *r) {
    if (conflict(r) != NULL) {
        return usage_error(self, "%s", conflict(r));
    }
    ls_error error;
    ls_report output = report_on(r->output, &error);
    g_autoptr(ls_pack) pack = NULL;
    const char *path = open_input(r->stage_path, LS_WANT_STAGE, &pack, &error);
    g_autoptr(ls_stage) stage = path == NULL ? NULL : ls_stage_load(path, output.warnings, &error);
    if (stage == NULL || !ls_check_writable(&output)) {
        return fail(&error);
    }
    ls_solve_def player = {0};
    if (!choose_player(self, stage, r->character, NULL, &player)) {
        return EXIT_USAGE;
    }
    if (r->script_path != NULL) {
        return render_view(r, stage, &output) ? EXIT_DONE : fail(&error);
    }
    const bool drawn = r->solids ? render_solids(r, stage, &output) : render_map(r, stage, &player, &output);
    return drawn ? finish_output() : fail(&error);
}

int run_render(const command *self, int argc, char **argv) {
    request r = {.frame = UNSET, .height = UNSET};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &r.output, "The picture to write (required)", "FILE.png"},
        {"solids", 0, 0, G_OPTION_ARG_NONE, &r.solids, "White where layer a is solid, pixel for pixel", NULL},
        {"reach", 0, 0, G_OPTION_ARG_NONE, &r.reach,
         "Show where the player can get to, and list what is missed", NULL},
        {"character", 0, 0, G_OPTION_ARG_STRING, &r.character, "Who tries, with --reach; the stage's first",
         "NAME"},
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &r.script_path,
         "Draw the game's view during this script's first run", "FILE"},
        {"frame", 0, 0, G_OPTION_ARG_INT, &r.frame, "After this many frames", "N"},
        {"height", 0, 0, G_OPTION_ARG_INT, &r.height, "The picture's height (720 for the game's view)", "PX"},
        {"debug", 0, 0, G_OPTION_ARG_NONE, &r.debug, "Show sensors, edges, grid cells and speeds in the view",
         NULL},
        {0},
    };
    r.stage_path = parse_arguments(self, options, argc, argv);
    const int status = r.stage_path == NULL ? EXIT_USAGE : render(self, &r);
    g_free(r.output);
    g_free(r.script_path);
    g_free(r.character);
    return status;
}
