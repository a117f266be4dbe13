// The one way in which a model changes. A change is opened, made of any number of puts, and then committed as
// one step or cancelled. Undo and redo are the same swap, and there is no limit to either.
#ifndef LS_HISTORY_H
#define LS_HISTORY_H

#include "edit/model/model.h"
#include "edit/model/selection.h"

typedef struct ls_history ls_history;

/// Borrows both. Undo and redo set the selection to what it was at the time.
ls_history *ls_history_new(ls_model *model, ls_selection *selection);
void ls_history_free(ls_history *history);

void ls_history_open(ls_history *history);

/// Takes `item`; NULL removes the one with this id.
void ls_history_put(ls_history *history, ls_id id, ls_item *item);

/// Takes back the open change's puts, and leaves it open. A drag is a rewind and a fresh attempt each time.
void ls_history_rewind(ls_history *history);
void ls_history_cancel(ls_history *history);

/// A change that changes nothing leaves no step. One that `repeats` joins the last step, if that also
/// repeats, and has the same label and selection.
void ls_history_commit(ls_history *history, const char *label, bool repeats);

typedef enum ls_history_way { LS_UNDO, LS_REDO } ls_history_way;

/// The label of the step that ls_history_go() would take, or NULL if there is none.
const char *ls_history_next(const ls_history *history, ls_history_way way);
void ls_history_go(ls_history *history, ls_history_way way);

/// Names the committed state: it is the same again after undo and redo, and never for another state.
guint64 ls_history_state(const ls_history *history);

/// Keeps later changes from joining the last step, so that undo can come back to this state.
void ls_history_seal(ls_history *history);

#endif
