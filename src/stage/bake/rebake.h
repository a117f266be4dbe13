// A stage to play on, quickly, from a document that is little changed since it was baked whole.
//
// Only the solid shapes round the change are united again, and whole: none is cut at a margin, so each edge
// has the ends and the angle that the whole bake would give it. The result cannot be drawn.
#ifndef LS_REBAKE_H
#define LS_REBAKE_H

#include "stage/creatures/assets.h"
#include "stage/document/document.h"

typedef struct ls_bake_basis ls_bake_basis;

/// Takes `document`, and borrows the stage that was baked from it.
ls_bake_basis *ls_bake_basis_new(ls_document *document, const ls_stage *stage);
void ls_bake_basis_free(ls_bake_basis *basis);

typedef struct ls_rebaked ls_rebaked;

/// Borrows `basis`. `assets` are those of the document's folder.
/// @return NULL if the document cannot be baked, or has another size or theme, or has lost its tiles.
ls_rebaked *ls_rebake(const ls_bake_basis *basis, const ls_document *document, ls_assets *assets);
void ls_rebaked_free(ls_rebaked *rebaked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_rebaked, ls_rebaked_free)

const ls_stage *ls_rebaked_stage(const ls_rebaked *rebaked);

#endif
