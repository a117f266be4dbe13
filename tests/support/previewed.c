#include "support/previewed.h"

#include "support/random.h"

enum { MOST_SHAPES = 7, FIELD = 1400 };

static void give(previewed *p, guint index) {
    const ls_shape *shape = previewed_shape(p, index);
    ls_preview_set_shape(p->preview, index, shape->path[0] == '\0' ? NULL : shape);
}

previewed previewed_open(const char *keys) {
    g_autofree char *text =
        json_text("{'format': 'loopsmith-stage', 'version': 1, 'start': [96, 580], %s}", keys);
    ls_error error;
    previewed p = {.document = ls_document_parse(&(ls_report){.file = "test stage", .error = &error}, text)};
    if (p.document == NULL) {
        FAIL("%s", error.message);
    }
    p.preview = ls_preview_new(p.document->width, p.document->height, &p.document->tiles);
    for (guint i = 0; i < p.document->shapes->len; i++) {
        give(&p, i);
    }
    return p;
}

void previewed_close(previewed *p) {
    ls_preview_free(p->preview);
    ls_document_free(p->document);
}

ls_shape *previewed_shape(previewed *p, guint index) {
    while (p->document->shapes->len <= index) {
        const ls_shape added = {
            .path = g_strdup(""),
            .settings
                .values = {[LS_SHAPE_LAYERS] = (LS_ON_A | LS_ON_B) - 1, [LS_SHAPE_DEPTH] = LS_DEPTH_MIDDLE},
        };
        g_array_append_val(p->document->shapes, added);
    }
    return &g_array_index(p->document->shapes, ls_shape, index);
}

void previewed_set_path(previewed *p, guint index, const char *path) {
    ls_shape *shape = previewed_shape(p, index);
    char *copy = g_strdup(path);
    g_free(shape->path);
    shape->path = copy;
    give(p, index);
}

/// Half of them are on a grid, so that edges meet each other and lie on the borders of sectors and margins.
static char *random_place(GRand *random) {
    const double step = g_rand_boolean(random) ? 32 : 0.125;
    const double x = step * random_int(random, -3, (int)(FIELD / step));
    return g_strdup_printf("%.3f,%.3f", x, step * random_int(random, -3, (int)(FIELD / step)));
}

/// Places and commands are parted by spaces, and only a place has a comma.
static void add_ring(GString *path, GRand *random) {
    g_autofree char *start = random_place(random);
    g_string_append_printf(path, "M %s ", start);
    const int size = 32 * random_int(random, 1, 20);
    const int kind = random_int(random, 0, 3);
    if (kind == 0) {
        g_string_append_printf(path, "h%d v%d h%d ", size, 32 * random_int(random, 1, 20), -size);
    } else if (kind == 1) {
        g_string_append_printf(path, "a%d %d 0 1 1 0 8 ", size / 2, size / 2);
    }
    for (int i = kind < 2 ? 0 : random_int(random, 2, 5); i > 0; i--) {
        g_autofree char *control = random_place(random);
        g_autofree char *end = random_place(random);
        g_string_append_printf(path, "%c %s %s ", kind == 2 ? 'L' : 'Q', control, end);
    }
    g_string_append(path, "Z ");
}

static char *random_path(GRand *random) {
    GString *path = g_string_new("");
    do {
        add_ring(path, random);
    } while (random_int(random, 0, 2) == 0);
    return g_string_free(path, FALSE);
}

static void move_node(char **path, GRand *random) {
    g_auto(GStrv) words = g_strsplit(*path, " ", -1);
    char **word = NULL;
    do {
        word = &words[random_int(random, 0, (int)g_strv_length(words) - 1)];
    } while (g_strrstr(*word, ",") == NULL);
    g_free(*word);
    *word = random_place(random);
    g_free(*path);
    *path = g_strjoinv(" ", words);
}

static void change_cuts(GPtrArray *cuts, GRand *random) {
    const int index = random_int(random, 0, (int)cuts->len);
    if ((guint)index == cuts->len || g_rand_boolean(random)) {
        g_ptr_array_insert(cuts, index, random_path(random));
    } else if (g_rand_boolean(random)) {
        g_ptr_array_remove_index(cuts, (guint)index);
    } else {
        move_node((char **)&cuts->pdata[index], random);
    }
}

void previewed_change(previewed *p, GRand *random) {
    const guint index = (guint)random_int(random, 0, MOST_SHAPES - 1);
    ls_shape *shape = previewed_shape(p, index);
    const int kind = shape->path[0] == '\0' ? 0 : random_int(random, 0, 10);
    if (kind <= 1) {
        g_free(shape->path);
        shape->path = kind == 0 ? random_path(random) : g_strdup("");
    } else if (kind <= 3) {
        const int setting = random_int(random, 0, LS_SHAPE_PROPERTY_COUNT - 1);
        shape->settings.values[setting] = random_int(random, 0, 2);
    } else if (kind <= 7) {
        shape->cuts = shape->cuts != NULL ? shape->cuts : g_ptr_array_new_with_free_func(g_free);
        change_cuts(shape->cuts, random);
    } else {
        move_node(&shape->path, random);
    }
    give(p, index);
}

size_t previewed_bake(previewed *p) {
    const size_t before = ls_preview_bake_count(p->preview);
    CHECK(ls_preview_bake(p->preview, ls_bounds_around((ls_vector){0, 0}, 1e6), LS_NO_DEADLINE));
    return ls_preview_bake_count(p->preview) - before;
}

char *hills_path(int node_count, int raised_node, int raised_by) {
    GString *path = g_string_new("M");
    for (int i = 0; i < node_count; i++) {
        g_string_append_printf(path, "%d %d ", 16 * i, 700 + i * i % 23 - (i == raised_node ? raised_by : 0));
    }
    g_string_append(path, "v40 V1800 H0 V760 Z");
    return g_string_free(path, FALSE);
}
