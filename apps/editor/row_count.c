#include "editor/row_count.h"

G_DECLARE_FINAL_TYPE(LsRowCount, ls_row_count, LS, ROW_COUNT, GObject)

struct _LsRowCount { // NOLINT(bugprone-reserved-identifier): GObject's macros choose the name.
    GObject object;
    guint count;
};

static GType item_type(GListModel *model G_GNUC_UNUSED) {
    return G_TYPE_OBJECT;
}

static guint item_count(GListModel *model) {
    return LS_ROW_COUNT(model)->count;
}

static gpointer item_at(GListModel *model, guint position) {
    return position < item_count(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void init_list(GListModelInterface *list) {
    list->get_item_type = item_type;
    list->get_n_items = item_count;
    list->get_item = item_at;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr)
G_DEFINE_TYPE_WITH_CODE(LsRowCount, ls_row_count, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list))

static void ls_row_count_class_init(LsRowCountClass *class G_GNUC_UNUSED) {
}

static void ls_row_count_init(LsRowCount *model G_GNUC_UNUSED) {
}

GListModel *row_count_new(void) {
    return g_object_new(ls_row_count_get_type(), NULL);
}

void row_count_set(GListModel *model, guint count) {
    const guint old = item_count(model);
    const guint kept = MIN(old, count);
    LS_ROW_COUNT(model)->count = count;
    if (count != old) {
        g_list_model_items_changed(model, kept, old - kept, count - kept);
    }
}
