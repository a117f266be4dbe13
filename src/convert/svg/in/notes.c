// What a designer should know of an import, said once for each kind of thing.
#include "convert/svg/in/reader.h"

static const char *const left_out[LS_NOTE_BAD_PATH] = {
    [LS_NOTE_TEXT] = "text",
    [LS_NOTE_PICTURE] = "pictures (images)",
    [LS_NOTE_FILTER] = "filters",
    [LS_NOTE_FOREIGN] = "foreign objects",
    [LS_NOTE_OUTSIDE] = "clones of what is not in this file",
    [LS_NOTE_ANIMATION] = "animation",
};

static const char *const warnings[LS_NOTE_COUNT] = {
    [LS_NOTE_BAD_PATH] = "this path has an error, and is drawn only up to it",
    [LS_NOTE_FAINT] = ("this shape is mostly transparent, but is solid all the same; label it \"scenery\" or "
                       "\"ignore\" if it should not be"),
    [LS_NOTE_FINE_PATTERN] = "this shape's pattern is too fine or is a picture, so the whole shape is solid",
    [LS_NOTE_TANGLED_RULE] =
        "this path is too tangled for the even-odd rule, and may be filled where it crosses itself",
    [LS_NOTE_LARGE_MARK] =
        "this is labelled as the start or an object, but is too large for a mark, so it is terrain",
    [LS_NOTE_FAR_MARK] = "this is too far off the page, and is left out",
    [LS_NOTE_SMALL_STAGE] =
        "this label has no effect, since the drawing is too small for a stage; --scale enlarges it",
    [LS_NOTE_BACKDROP] = ("this shape fills the whole page, so the whole stage is solid; if it is a "
                          "background, label it \"ignore\""),
    [LS_NOTE_HIDDEN] = "this part of the stage is hidden, so it is left out",
    [LS_NOTE_NO_LOOP] =
        "this is labelled as a loop, but is not round a hole 80 pixels across, so it is plain terrain",
    [LS_NOTE_TILES_MOVED] =
        "tiles can only be moved, and only by whole tiles; they are in the nearest such place",
};

void ls_svg_note_at(ls_svg_reader *r, ls_svg_note note, const xmlNode *element) {
    if (r->notes[note].count++ == 0) {
        r->notes[note].first = element;
    }
}

void ls_svg_report_notes(const ls_svg_reader *r) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < LS_NOTE_COUNT; i++) {
        const guint count = r->notes[i].count;
        if (count > 0 && i < LS_NOTE_BAD_PATH) {
            g_string_append_printf(list, "%s%s (%u, from line %ld)", list->len == 0 ? "" : ", ", left_out[i],
                                   count, xmlGetLineNo(r->notes[i].first));
        } else if (count > 0) {
            g_autofree char *more = count == 1 ? g_strdup("") : g_strdup_printf(" (and %u more)", count - 1);
            ls_report_warning(ls_report_at(r->report, r->notes[i].first), NULL, "%s%s", warnings[i], more);
        }
    }
    r->report->line = 0;
    if (list->len > 0) {
        ls_report_warning(r->report, NULL, "left out, since they cannot be terrain: %s", list->str);
    }
}
