#include "edit/preview/flat_path.h"

#include <string.h>

enum { ENOUGH_EDGES = 128 };

/// Follows the earlier path's strands, with their segments counted from its start or from its end.
typedef struct follower {
    gint64 shift; ///< From a segment's number there to its number here.
    guint strand, first_segment;
} follower;

typedef struct spinner {
    const GArray *segments;
    const ls_flat_path *earlier;
    follower followers[2];
    guint found, unused; ///< The earlier strand that was last found, and the first that may still be taken.
    guint next;          ///< The first segment that is in no strand yet.
    ls_vector home;      ///< The first point of the subpath, once it has a strand.
} spinner;

static const ls_segment *segment_at(const GArray *segments, guint index) {
    return &g_array_index(segments, ls_segment, index);
}

static bool is_between_subpaths(const GArray *segments, guint index) {
    return index == segments->len || segment_at(segments, index)->kind == LS_MOVE;
}

/// Whether flattening the next segments would make the strand that the earlier path has from `first` on.
static bool fits(const spinner *s, const ls_strand *strand, guint first) {
    const GArray *old = s->earlier->segments;
    const guint end = s->next + strand->segment_count;
    if (end > s->segments->len || strand->closes != is_between_subpaths(s->segments, end)) {
        return false;
    }
    for (guint i = 0; i < strand->segment_count; i++) {
        if (!ls_same_segment(segment_at(old, first + i), segment_at(s->segments, s->next + i))) {
            return false;
        }
    }
    return is_between_subpaths(old, first) ||
           (ls_same_vector(segment_at(old, first - 1)->end, segment_at(s->segments, s->next - 1)->end) &&
            (!strand->closes || ls_same_vector(strand->points[strand->edge_count], s->home)));
}

/// NULL if none fits.
static ls_strand *find_earlier_strand(spinner *s) {
    for (follower *f = s->followers; s->earlier != NULL && f < s->followers + 2; f++) {
        for (; f->strand < s->earlier->strands->len && f->first_segment + f->shift <= s->next; f->strand++) {
            ls_strand *strand = s->earlier->strands->pdata[f->strand];
            if (f->first_segment + f->shift == s->next && f->strand >= s->unused &&
                fits(s, strand, f->first_segment)) {
                s->found = f->strand;
                return strand;
            }
            f->first_segment += strand->segment_count;
        }
    }
    return NULL;
}

/// Stops early where an earlier strand can take over. `points` is scratch.
static ls_strand *spin(spinner *s, ls_bounds area, size_t most_edges, GArray *points) {
    const guint first = s->next;
    const bool opens = is_between_subpaths(s->segments, first);
    ls_vector at = segment_at(s->segments, opens ? first : first - 1)->end;
    g_array_set_size(points, 0);
    ls_flatten_segment(at, &(ls_segment){.kind = LS_MOVE, .end = at}, area, most_edges, points);
    s->home = opens ? g_array_index(points, ls_vector, 0) : s->home;
    do {
        const ls_segment *segment = segment_at(s->segments, s->next++);
        ls_flatten_segment(at, segment, area, most_edges, points);
        at = segment->end;
    } while (!is_between_subpaths(s->segments, s->next) && points->len <= ENOUGH_EDGES &&
             find_earlier_strand(s) == NULL);
    const bool closes = is_between_subpaths(s->segments, s->next);
    if (closes) {
        ls_flatten_segment(at, &(ls_segment){.kind = LS_CLOSE, .end = s->home}, area, most_edges, points);
    }
    ls_strand *strand = g_rc_box_alloc(sizeof *strand + points->len * sizeof(ls_vector));
    *strand = (ls_strand){s->next - first, points->len - 1, closes, false,
                          ls_bounds_of((const void *)points->data, points->len)};
    memcpy(strand->points, points->data, points->len * sizeof(ls_vector));
    return strand;
}

static GArray *read_segments(ls_path_source source, const ls_flat_path *earlier) {
    if (source.curve != NULL && earlier != NULL && earlier->curve == source.curve) {
        return g_array_ref(earlier->segments);
    }
    ls_error error;
    return source.text != NULL ? ls_parse_path(source.text, &error) : ls_curve_segments(source.curve);
}

bool ls_flat_path_make(ls_flat_path *path, ls_path_source source, const ls_flat_path *earlier, ls_bounds area,
                       size_t most_edges) {
    *path =
        (ls_flat_path){source.curve == NULL ? NULL : g_array_ref((ls_curve *)source.curve),
                       read_segments(source, earlier), g_ptr_array_new_with_free_func(g_rc_box_release), 0};
    if (path->segments == NULL) {
        return false;
    }
    spinner s = {.segments = path->segments, .earlier = earlier};
    s.followers[1].shift = earlier == NULL ? 0 : (gint64)path->segments->len - earlier->segments->len;
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    while (s.next < path->segments->len && path->edge_count <= most_edges) {
        ls_strand *strand = find_earlier_strand(&s);
        if (strand != NULL) {
            s.home = is_between_subpaths(s.segments, s.next) ? strand->points[0] : s.home;
            s.next += strand->segment_count;
            s.unused = s.found + 1;
            strand = g_rc_box_acquire(strand);
        } else {
            strand = spin(&s, area, most_edges, scratch);
        }
        g_ptr_array_add(path->strands, strand);
        path->edge_count += strand->edge_count;
    }
    return path->edge_count <= most_edges;
}

void ls_flat_path_clear(ls_flat_path *path) {
    g_clear_pointer(&path->curve, g_array_unref);
    g_clear_pointer(&path->segments, g_array_unref);
    g_clear_pointer(&path->strands, g_ptr_array_unref);
}
