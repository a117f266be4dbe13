// A stage's objects as the game's lists of objects and of rings.
#include <string.h>

#include "convert/classic/writing.h"

enum {
    LAST_X = 0x7FFF,
    REMEMBERED = 0x8000,
    S1_REMEMBERED = 0x80,
    MOST_CHECKPOINTS = 127,
    BUBBLE_SOURCE = 0x80
};

typedef struct entry {
    ls_point at; ///< First, so that entries and points sort alike.
    ls_classic_kind kind;
    unsigned subtype;
    bool flip_x, flip_y;
} entry;

typedef struct writing {
    const ls_game *game;
    GArray *entries; ///< Of entry.
    GArray *rings;   ///< Of ls_point.
} writing;

static int index_of(const ls_placed *object, const char *key) {
    int index = 0;
    while (strcmp(object->type->properties[index].key, key) != 0) {
        index++;
    }
    return index;
}

static int number_of(const ls_placed *object, const char *key) {
    return object->settings.values[index_of(object, key)];
}

static bool is(const ls_placed *object, const char *key, const char *choice) {
    return g_strcmp0(object->type->properties[index_of(object, key)].choices[number_of(object, key)],
                     choice) == 0;
}

static bool is_in_range(ls_point at) {
    return at.x >= 0 && at.x <= LAST_X && at.y >= 0 && at.y <= LS_OBJECT_Y;
}

static bool add(writing *w, entry e) {
    if (is_in_range(e.at)) {
        g_array_append_val(w->entries, e);
    }
    return is_in_range(e.at);
}

static bool add_ring(writing *w, const ls_placed *object G_GNUC_UNUSED, entry e) {
    g_array_append_vals(w->rings, &e.at, is_in_range(e.at));
    return is_in_range(e.at);
}

static bool add_monitor(writing *w, const ls_placed *object, entry e) {
    for (e.subtype = 0; e.subtype < G_N_ELEMENTS(w->game->monitors); e.subtype++) {
        if (is(object, "item", w->game->monitors[e.subtype])) {
            return add(w, e);
        }
    }
    return false;
}

static bool add_spring(writing *w, const ls_placed *object, entry e) {
    for (unsigned i = 0; i < 2 * w->game->spring_count; i++) {
        const char *direction = ls_spring_directions[i / 2][i % 2];
        if (is(object, "direction", direction)) {
            e.subtype = i / 2 << 4U | (is(object, "power", "yellow") ? LS_YELLOW_SPRING : 0U);
            e.flip_x = i % 2;
            e.flip_y = g_str_has_prefix(direction, "down");
            return add(w, e);
        }
    }
    return false;
}

static unsigned longest_spikes(const ls_game *game, bool sideways, int most) {
    unsigned best = 0;
    int best_length = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(game->spikes); i++) {
        const ls_spike_shape shape = game->spikes[i];
        if (shape.sideways == sideways && shape.length > best_length && ls_spike_count(shape) <= most) {
            best = i;
            best_length = shape.length;
        }
    }
    return best;
}

static bool add_spikes(writing *w, const ls_placed *object, entry e) {
    const bool sideways = is(object, "direction", "left") || is(object, "direction", "right");
    const unsigned slide = sideways ? LS_SPIKES_SLIDE_ACROSS : LS_SPIKES_SLIDE_UP;
    const int total = number_of(object, "count");
    int32_t *along = sideways ? &e.at.y : &e.at.x;
    const int first = *along - total * LS_SPIKES_SIZE / 2;
    e.flip_x = is(object, "direction", "right");
    e.flip_y = is(object, "direction", "down");
    bool any = false;
    for (int done = 0; done < total;) {
        const unsigned shape = longest_spikes(w->game, sideways, total - done);
        const int count = ls_spike_count(w->game->spikes[shape]);
        *along = first + (2 * done + count) * LS_SPIKES_SIZE / 2;
        e.subtype = shape << 4U | (number_of(object, "retracts") ? slide : 0);
        any |= add(w, e);
        done += count;
    }
    return any;
}

/// A switcher sets the layer both ways or neither, so a way that keeps it gets the other's.
static unsigned bit_for(const ls_placed *object, const char *key, const char *other, const char *choice,
                        unsigned bit) {
    return is(object, is(object, key, "keep") ? other : key, choice) ? bit : 0;
}

/// Switchers have four lengths, so a line is covered by as many as it takes, which may overlap.
static bool add_switcher(writing *w, const ls_placed *object, entry e) {
    const bool level = is(object, "orientation", "level");
    const int length = number_of(object, "length");
    while (e.subtype < LS_SWITCHER_REACH && 2 * LS_SHORTEST_SWITCHER << e.subtype <= length) {
        e.subtype++;
    }
    const int piece = LS_SHORTEST_SWITCHER << e.subtype;
    e.subtype |= (level ? LS_SWITCHER_LEVEL : 0U) |
                 (number_of(object, "ground_only") ? LS_SWITCHER_GROUND_ONLY : 0U) |
                 bit_for(object, "forward", "backward", "b", LS_SWITCHER_FORWARD_B) |
                 bit_for(object, "backward", "forward", "b", LS_SWITCHER_BACKWARD_B) |
                 bit_for(object, "forward_depth", "backward_depth", "front", LS_SWITCHER_FORWARD_FRONT) |
                 bit_for(object, "backward_depth", "forward_depth", "front", LS_SWITCHER_BACKWARD_FRONT);
    e.flip_x = is(object, "forward", "keep") && is(object, "backward", "keep");
    int32_t *along = level ? &e.at.x : &e.at.y;
    const int slack = MAX(length / 2 - piece / 2, 0);
    const int last = *along + slack;
    const int first =
        *along - slack < 0 && last + piece / 2 >= 0 ? MIN(piece / 2, MAX(last, 0)) : *along - slack;
    bool any = false;
    for (*along = first; *along < last; *along += piece) {
        any |= add(w, e);
    }
    *along = MAX(last, first);
    return add(w, e) || any;
}

static ls_classic_kind kind_of(const ls_game *game, const ls_object_type *type) {
    ls_classic_kind kind = 0;
    while (kind < LS_CLASSIC_KIND_COUNT && (strcmp(ls_classic_types[kind], type->name) != 0 ||
                                            (game->ids[kind] == LS_NO_ID && kind != LS_CLASSIC_SWITCHER))) {
        kind++;
    }
    return kind;
}

bool ls_game_has_type(const ls_game *game, const ls_object_type *type) {
    return kind_of(game, type) < LS_CLASSIC_KIND_COUNT;
}

static bool add_object(writing *w, const ls_placed *object, ls_point corner) {
    static bool (*const adders[LS_CLASSIC_KIND_COUNT])(writing *, const ls_placed *, entry) = {
        [LS_CLASSIC_RING] = add_ring,         [LS_CLASSIC_MONITOR] = add_monitor,
        [LS_CLASSIC_SPRING] = add_spring,     [LS_CLASSIC_SPIKES] = add_spikes,
        [LS_CLASSIC_SWITCHER] = add_switcher,
    };
    entry e = {.at = {(int)floor(object->centre.x) - corner.x, (int)floor(object->centre.y) - corner.y},
               .kind = kind_of(w->game, object->type)};
    e.subtype = e.kind == LS_CLASSIC_BUBBLES ? BUBBLE_SOURCE : 0;
    return e.kind < LS_CLASSIC_KIND_COUNT &&
           (adders[e.kind] != NULL ? adders[e.kind](w, object, e) : add(w, e));
}

static gint compare_places(gconstpointer a, gconstpointer b) {
    const ls_point *one = a;
    const ls_point *other = b;
    return one->x != other->x ? one->x - other->x : one->y - other->y;
}

/// How many rings that are not yet written stand in a line from one. With `takes`, they then are.
static unsigned line_from(const writing *w, bool *written, guint first, ls_point step, bool takes) {
    ls_point at = g_array_index(w->rings, ls_point, first);
    unsigned count = 0;
    for (guint i = first; count < w->game->most_rings_in_line && !written[i];) {
        written[i] = takes;
        count++;
        at = (ls_point){at.x + step.x, at.y + step.y};
        if (!g_array_binary_search(w->rings, &at, compare_places, &i)) {
            break;
        }
    }
    return count;
}

/// Lines of rings spare the game's memory.
static void write_rings(writing *w, GByteArray *file) {
    g_array_sort(w->rings, compare_places);
    g_autofree bool *written = g_new0(bool, w->rings->len);
    if (w->game->id == LS_GAME_S3K) {
        ls_append_word(file, 0);
        ls_append_word(file, 0);
    }
    for (guint i = 0; i < w->rings->len; i++) {
        if (written[i]) {
            continue;
        }
        const ls_point at = g_array_index(w->rings, ls_point, i);
        unsigned best = 0;
        unsigned longest = 1;
        for (unsigned step = 0; step < w->game->ring_step_count; step++) {
            const unsigned count = line_from(w, written, i, w->game->ring_steps[step], false);
            best = count > longest ? step : best;
            longest = MAX(count, longest);
        }
        if (longest > 1) {
            line_from(w, written, i, w->game->ring_steps[best], true);
        }
        written[i] = true;
        if (w->game->id == LS_GAME_S1) {
            add(w, (entry){.at = at, .kind = LS_CLASSIC_RING, .subtype = best << 4U | (longest - 1)});
        } else {
            ls_append_word(file, (unsigned)at.x);
            ls_append_word(file, (unsigned)at.y | (longest - 1) << 12U | best << 15U);
        }
    }
    ls_append_word(file, LS_END_OF_LIST);
}

static void write_entry(GByteArray *file, const ls_game *game, entry e) {
    const bool remembered =
        e.kind == LS_CLASSIC_RING || e.kind == LS_CLASSIC_MONITOR || e.kind == LS_CLASSIC_CHECKPOINT;
    ls_append_word(file, (unsigned)e.at.x);
    ls_append_word(file, (unsigned)e.at.y | (e.flip_x ? game->flip_x : 0) | (e.flip_y ? game->flip_y : 0) |
                             (remembered && game->id == LS_GAME_S2 ? REMEMBERED : 0U));
    ls_append_byte(file,
                   (unsigned)game->ids[e.kind] | (remembered && game->id == LS_GAME_S1 ? S1_REMEMBERED : 0U));
    ls_append_byte(file, e.subtype);
}

static void write_entries(writing *w, ls_object_files *files) {
    g_array_sort(w->entries, compare_places);
    unsigned checkpoints = 0;
    for (guint i = 0; i < w->entries->len; i++) {
        entry e = g_array_index(w->entries, entry, i);
        checkpoints += e.kind == LS_CLASSIC_CHECKPOINT;
        e.subtype = e.kind == LS_CLASSIC_CHECKPOINT ? MIN(checkpoints, MOST_CHECKPOINTS) : e.subtype;
        const bool borrowed = w->game->ids[e.kind] == LS_NO_ID;
        write_entry(borrowed ? files->switchers : files->objects,
                    borrowed ? ls_game_facts(LS_GAME_S2) : w->game, e);
    }
    static const uint8_t end[LS_OBJECT_BYTES] = {0xFF, 0xFF};
    g_byte_array_append(files->objects, end, sizeof end);
    g_byte_array_append(files->switchers, end, sizeof end);
}

static gint compare_names(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void describe_left_out(GPtrArray *names, GString *summary) {
    g_ptr_array_sort(names, compare_names);
    g_string_append_printf(summary, "objects left out: %u", names->len);
    for (guint first = 0, end = 1; first < names->len; first = end++) {
        while (end < names->len && names->pdata[end] == names->pdata[first]) {
            end++;
        }
        g_string_append_printf(summary, "%s%u %s%s", first == 0 ? " (" : ", ", end - first,
                               (const char *)names->pdata[first], end == names->len ? ")" : "");
    }
    g_string_append_c(summary, '\n');
}

ls_object_files ls_write_classic_objects(const ls_game *game, const ls_document *document, ls_point corner,
                                         GString *summary) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(entry));
    g_autoptr(GArray) rings = g_array_new(FALSE, FALSE, sizeof(ls_point));
    g_autoptr(GPtrArray) left_out = g_ptr_array_new();
    writing w = {game, entries, rings};
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        if (!add_object(&w, object, corner)) {
            g_ptr_array_add(left_out, (gpointer)object->type->name);
        }
    }
    ls_object_files files = {g_byte_array_new(), g_byte_array_new(), g_byte_array_new()};
    write_rings(&w, files.rings);
    write_entries(&w, &files);
    g_string_append_printf(summary, "rings: %u\nother objects: %u\n", rings->len,
                           document->objects->len - rings->len - left_out->len);
    describe_left_out(left_out, summary);
    return files;
}
