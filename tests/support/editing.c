#include "support/editing.h"

#include <string.h>

#include "edit/actions/stock.h"

enum { DRAG_STEPS = 4 };

ls_editor *edit_text(const char *text) {
    ls_error error;
    g_autoptr(ls_document) document = ls_document_parse(&(ls_report){.file = "test", .error = &error}, text);
    if (document == NULL) {
        FAIL("%s", error.message);
    }
    ls_editor *e = ls_editor_new(document);
    e->view.size = (ls_vector){2048, 1024};
    return e;
}

ls_editor *edit_stage(const char *shapes, const char *objects) {
    g_autofree char *text = json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [2048, 1024], "
                                      "'start': [96, 580], 'shapes': [%s], 'objects': [%s]}",
                                      shapes, objects);
    return edit_text(text);
}

void click(ls_editor *e, double x, double y, unsigned modifiers) {
    ls_move(e, (ls_vector){x, y}, modifiers);
    ls_press(e, (ls_vector){x, y}, modifiers, 1);
    ls_release(e);
}

void double_click(ls_editor *e, double x, double y) {
    click(e, x, y, 0);
    ls_press(e, (ls_vector){x, y}, 0, 2);
    ls_release(e);
}

void start_drag(ls_editor *e, double x, double y, double to_x, double to_y, unsigned modifiers) {
    ls_press(e, (ls_vector){x, y}, modifiers, 1);
    for (int i = 1; i <= DRAG_STEPS; i++) {
        ls_move(e, ls_between((ls_vector){x, y}, (ls_vector){to_x, to_y}, (double)i / DRAG_STEPS), modifiers);
    }
}

void drag(ls_editor *e, double x, double y, double to_x, double to_y, unsigned modifiers) {
    start_drag(e, x, y, to_x, to_y, modifiers);
    ls_release(e);
}

void command(ls_editor *e, const char *names) {
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name != NULL; name++) {
        CHECK(ls_command_named(*name) != NULL);
        ls_run_command(e, ls_command_named(*name));
    }
}

void place(ls_editor *e, const char *search, double x, double y) {
    ls_stock stock;
    CHECK(ls_find_stock(search, &stock));
    ls_use_stock(e, stock);
    click(e, x, y, 0);
    ls_use_tool(e, &ls_select_tool);
}

void set_field(ls_editor *e, const char *field, double value) {
    g_auto(GStrv) parts = g_strsplit(field, ".", 2);
    if (!ls_form_set(e, parts[0], parts[1], value, NULL, false)) {
        FAIL("the inspector has no %s", field);
    }
}

double field_value(const ls_editor *e, const char *field) {
    g_auto(GStrv) parts = g_strsplit(field, ".", 2);
    g_auto(ls_form) form = ls_form_of(e);
    const ls_entry *entry = ls_form_find(&form, parts[0], parts[1]);
    if (entry == NULL) {
        FAIL("the inspector has no %s", field);
    }
    return entry->value;
}

const ls_item *chosen(const ls_editor *e) {
    CHECK_EQUAL(e->selection.items->len, 1);
    return ls_only_selected(e);
}

const char *chosen_path(const ls_editor *e) {
    return ls_piece_text(ls_piece_at(chosen(e)->pieces, 0));
}

int count_items(const ls_editor *e, ls_item_kind kind) {
    g_autoptr(GPtrArray) items = ls_model_items(e->model);
    int count = 0;
    for (guint i = 0; i < items->len; i++) {
        count += ((const ls_item *)items->pdata[i])->kind == kind;
    }
    return count;
}

int undo_all(ls_editor *e) {
    int steps = 0;
    for (ls_use_tool(e, &ls_select_tool); ls_history_next(e->history, LS_UNDO) != NULL; steps++) {
        command(e, "undo");
    }
    return steps;
}

bool is_solid(const ls_editor *e, int32_t x, int32_t y) {
    g_autofree char *text = ls_editor_text(e);
    g_autoptr(ls_stage) stage = parse_stage(text);
    g_autofree uint8_t *row = g_malloc((size_t)ls_stage_describe(stage).width);
    ls_stage_solid_row(stage, LS_LAYER_A, y, row);
    return row[x] != 0;
}

void check_saved_at(const char *file, int line, const ls_editor *e, const char *quoted, bool wanted) {
    g_autofree char *text = ls_editor_text(e);
    g_autofree char *part = json_text("%s", quoted);
    if ((strstr(text, part) != NULL) != wanted) {
        fail_at(file, line, "%s is %s\n%s", part, wanted ? "missing from" : "in", text);
    }
}
