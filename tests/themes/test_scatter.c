#include "engine/draw/scatter.h"
#include "engine/world/stage_internal.h"
#include "support/themes.h"

#define LONG_FLOOR "{'path': 'M0 600 H8192 V700 H0 Z'}"

static bool is_never_bare(const void *context G_GNUC_UNUSED, const ls_prop_spot *spot G_GNUC_UNUSED) {
    return false;
}

static void keep_foot(void *feet, const ls_prop_spot *spot) {
    g_array_append_val(feet, spot->foot);
}

/// With one kind of prop, 20 by 40, every 48 pixels.
static ls_stage *planted(const scratch *s, const char *prop, const char *keys) {
    write_swatch(s, "tree.svg", 20, 40, "#0f0");
    g_autofree char *all = g_strdup_printf(BARE ", 'materials': {'ground': {'colour': '#f00', 'props': "
                                                "{'tree.svg': {'every': 48%s}}}, 'rock': {}}}, %s",
                                           prop, keys);
    return load_in(s, all, NULL);
}

/// Of ls_point.
static GArray *feet_in(const char *prop, const char *keys) {
    g_auto(scratch) s = scratch_new();
    g_autoptr(ls_stage) stage = planted(&s, prop, keys);
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    const ls_ground ground = ls_ground_of(&stage->terrain);
    GArray *feet = g_array_new(FALSE, FALSE, sizeof(ls_point));
    ls_scatter(&(ls_scattering){&ground, &theme->look, stage->scatter, stage->water, is_never_bare, NULL},
               (ls_rect){0, 0, 8191, 2047}, keep_foot, feet);
    return feet;
}

static int count_in(const GArray *feet, ls_rect area) {
    int count = 0;
    for (guint i = 0; i < feet->len; i++) {
        count += ls_rects_touch(area, ls_rect_around(g_array_index(feet, ls_point, i), 0, 0));
    }
    return count;
}

/// How many of `some` are not among `all`.
static int count_missing(const GArray *some, const GArray *all) {
    int count = 0;
    for (guint i = 0; i < some->len; i++) {
        count += count_in(all, ls_rect_around(g_array_index(some, ls_point, i), 0, 0)) == 0;
    }
    return count;
}

TEST(props_follow_the_density_and_a_greater_one_only_adds) {
    g_autoptr(GArray) none = feet_in("", "'scatter': 0, 'shapes': [" LONG_FLOOR "]");
    g_autoptr(GArray) half = feet_in("", "'scatter': 50, 'shapes': [" LONG_FLOOR "]");
    g_autoptr(GArray) usual = feet_in("", "'shapes': [" LONG_FLOOR "]");
    CHECK_EQUAL(none->len, 0);
    CHECK_RANGE(usual->len / (8192 / 48.0), 0.8, 1.2);
    CHECK_RANGE(half->len / (8192 / 96.0), 0.7, 1.3);
    CHECK_EQUAL(count_missing(half, usual), 0);
    CHECK_EQUAL(count_in(usual, (ls_rect){0, 600, 8192, 600}), usual->len);
}

TEST(an_edit_changes_no_prop_outside_its_own_neighbourhood) {
    g_autoptr(GArray) before = feet_in("", "'shapes': [" LONG_FLOOR "]");
    g_autoptr(GArray) after =
        feet_in("", "'shapes': [{'path': 'M8192 700 H0 V600 H1000 q200 -300 400 0 H8192 Z'}]");
    const ls_rect edited = {990, 0, 1410, 600};
    CHECK(count_in(before, edited) > 0);
    CHECK_EQUAL(count_missing(before, after), count_in(before, edited));
    CHECK_EQUAL(count_missing(after, before), count_in(after, edited));
}

TEST(a_prop_needs_headroom_a_gentle_slope_its_material_and_its_side_of_the_water) {
    static const char keys[] = "'water': 900, 'shapes': [{'path': 'M0 600 H3000 l1000 -500 H5000 V1000 H7000 "
                               "V1100 H0 Z'}, {'path': 'M0 540 h1000 v30 H0 Z', 'material': 'rock'},"
                               "{'path': 'M1000 400 h1000 v250 h-1000 Z', 'material': 'rock'}]";
    g_autoptr(GArray) dry = feet_in("", keys);
    CHECK_EQUAL(count_in(dry, (ls_rect){0, 0, 2005, 2000}), 0);
    CHECK(count_in(dry, (ls_rect){2005, 600, 3000, 600}) > 5);
    CHECK_EQUAL(count_in(dry, (ls_rect){3001, 0, 3999, 2000}), 0);
    CHECK_EQUAL(count_in(dry, (ls_rect){4995, 0, 7000, 2000}), 0);
    g_autoptr(GArray) wet = feet_in(", 'where': 'wet'", keys);
    CHECK(wet->len > 10 && count_in(wet, (ls_rect){5005, 1000, 6995, 1000}) == (int)wet->len);
    g_autoptr(GArray) hanging = feet_in(", 'where': 'both', 'hangs': true", keys);
    CHECK(hanging->len > 50 && count_in(hanging, (ls_rect){0, 1100, 7000, 1100}) == (int)hanging->len);
}

TEST(a_clearing_removes_props_and_a_pinned_one_stays_whatever_the_density) {
    g_auto(scratch) s = scratch_new();
    const ls_rect area = {1000, 500, 1600, 620};
    g_autoptr(ls_stage) wild = planted(&s, "", "'shapes': [" LONG_FLOOR "]");
    g_auto(photo) grown = take_photo(wild, 1, area);
    CHECK(area_of_colour(&grown, GREEN) > 3 * 800);
    g_autoptr(ls_stage) tended = planted(
        &s, "",
        "'shapes': [" LONG_FLOOR "], 'objects': [{'type': 'clearing', 'x': 1300, 'y': 600, 'width': 700},"
        "{'type': 'prop', 'x': 1300, 'y': 600, 'picture': 'tree.svg'}]");
    g_auto(photo) cleared = take_photo(tended, 1, area);
    CHECK_EQUAL(area_of_colour(&cleared, GREEN), 800);
    CHECK_EQUAL(colour_at(&cleared, 1300, 561), GREEN);
}
