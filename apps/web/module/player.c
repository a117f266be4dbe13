#include "web/module/player.h"

#include <stdlib.h>

#include "engine/base/error.h"
#include "parcel/stage_parcel.h"

enum { IN_MENU = 1, FINISHED = 2, MUTED = 4, HAS_BEST = 8, UNDRESSED = 16, CHANGED = 32, PAUSABLE = 64 };

void *page_reserve(size_t size) {
    return malloc(size);
}

void page_release(void *memory) {
    free(memory);
}

player *player_create(void) {
    return calloc(1, sizeof(player));
}

const char *player_error(const player *p) {
    return p->error.message;
}

const char *give_answer(player *p) {
    if (p->answer.failed) {
        ls_set_error(&p->error, "out of memory");
    }
    return p->answer.failed ? NULL : p->answer.bytes;
}

static ls_stage *unpack_stage(const ls_carried_file *file, ls_error *error) {
    ls_parcel parcel = ls_parcel_unpacker(file->bytes, file->size);
    ls_stage_def def = {0};
    ls_pass_stage(&parcel, &def);
    ls_set_error(error, "a stage in this page is damaged, or too large for this device");
    ls_stage *stage = ls_parcel_is_sound(&parcel) ? ls_stage_create(&def, error) : NULL;
    ls_parcel_close(&parcel);
    return stage;
}

bool player_open(player *p, const void *bytes, size_t size) {
    const ls_contents *contents = &p->contents;
    p->parcel = ls_parcel_unpacker(bytes, size);
    ls_pass_contents(&p->parcel, &p->contents);
    p->stages = ls_parcel_is_sound(&p->parcel) ? calloc(contents->stage_count, sizeof *p->stages) : NULL;
    if (p->stages == NULL) {
        return LS_FAIL(&p->error, "this page is damaged");
    }
    for (size_t i = 0; i < contents->stage_count; i++) {
        const ls_carried_stage *carried = &contents->stages[i];
        p->stages[i] =
            (game_stage){unpack_stage(&contents->files[carried->file], &p->error), (char *)carried->name,
                         (char *)carried->author, (char *)carried->fingerprint};
        if (p->stages[i].stage == NULL) {
            return false;
        }
    }
    p->def = (game_def){p->stages, contents->stage_count, contents->list_name, .keeper = browser_keeper(p),
                        .is_page = true};
    ls_mixer_init(&p->audio.mixer, (ls_volume){.muted = true});
    return flow_open(&p->game.flow, &p->def, &p->error);
}

const ls_dressing *wanted_dressing(const player *p) {
    return &p->contents.dressings[p->contents.stages[p->game.flow.stage].dressing];
}

static bool is_dressed(const player *p) {
    return p->view.shown.dressing == wanted_dressing(p) && p->audio.dressing == wanted_dressing(p);
}

bool player_advance(player *p, double seconds) {
    const flow *f = &p->game.flow;
    for (int due = pacer_steps_due(&p->pace, seconds); due > 0 && is_dressed(p); due--) {
        p->changed |= flow_is_running(f) || f->notice_frames > 0;
        if (!game_tick(&p->game, f->stepping ? 0 : buttons_take(p), &p->error)) {
            return false;
        }
        if (is_dressed(p)) {
            audio_follow(p);
        }
    }
    return true;
}

void player_wait(player *p, double seconds) {
    p->pace = (pacer){seconds};
}

unsigned player_state(const player *p) {
    const flow *f = &p->game.flow;
    const bool finished = ls_world_player(f->attempt.world)->state == LS_PLAYER_FINISHED;
    const bool pausable = f->menus.open == LS_MENU_NONE || f->menus.open == LS_MENU_PAUSE;
    return (f->menus.open != LS_MENU_NONE && !f->stepping ? IN_MENU : 0U) | (finished ? FINISHED : 0U) |
           (f->menus.volume.muted ? MUTED : 0U) | (f->card.best_time != 0 ? HAS_BEST : 0U) |
           (is_dressed(p) ? 0U : UNDRESSED) | (p->changed ? CHANGED : 0U) | (pausable ? PAUSABLE : 0U);
}

ls_file_kind file_kind(const player *p, size_t file) {
    return p->contents.files[file].kind;
}

const void *file_bytes(const player *p, size_t file) {
    return p->contents.files[file].bytes;
}

size_t file_size(const player *p, size_t file) {
    return p->contents.files[file].size;
}
