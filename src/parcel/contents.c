#include "parcel/contents.h"

static void pass_material(ls_parcel *p, ls_material *material) {
    LS_PASS_PLAIN(p, material->name);
    LS_PASS_PLAIN(p, material->fill);
    LS_PASS_PLAIN(p, material->id);
    LS_PASS_PLAIN(p, material->colour);
    LS_PASS_PLAIN(p, material->shade);
    LS_PASS_PLAIN(p, material->steepest);
    for (size_t facet = 0; facet < LS_FACET_COUNT; facet++) {
        ls_pass_size(p, &material->trim_counts[facet], LS_MAX_TRIMS);
        ls_pass_plain(p, material->trims[facet], material->trim_counts[facet] * sizeof(ls_trim));
    }
    ls_pass_size(p, &material->prop_count, LS_MAX_PROPS);
    ls_pass_plain(p, material->props, material->prop_count * sizeof(ls_prop));
}

static void pass_look(ls_parcel *p, ls_look *look) {
    ls_pass_size(p, &look->material_count, LS_MAX_MATERIALS);
    for (size_t i = 0; i < look->material_count; i++) {
        pass_material(p, &look->materials[i]);
    }
    ls_pass_size(p, &look->layer_count, LS_MAX_LAYERS);
    ls_pass_plain(p, look->layers, look->layer_count * sizeof(ls_backdrop_layer));
    for (ls_hour *hour = look->hours; hour < look->hours + LS_TIMES_OF_DAY; hour++) {
        LS_PASS_PLAIN(p, hour->sky);
        ls_pass_size(p, &hour->sky_count, LS_MAX_SKY_COLOURS);
        LS_PASS_PLAIN(p, hour->light);
        LS_PASS_PLAIN(p, hour->haze);
    }
    LS_PASS_PLAIN(p, look->water);
    LS_PASS_PLAIN(p, look->distance);
    LS_PASS_PLAIN(p, look->shadow);
}

static void pass_index(ls_parcel *p, size_t *index, size_t count) {
    p->failed |= count == 0;
    ls_pass_size(p, index, count - 1);
}

static void pass_dressing(ls_parcel *p, ls_dressing *dressing, size_t file_count) {
    pass_look(p, &dressing->look);
    ls_carried_picture *pictures =
        ls_pass_list(p, dressing->pictures, &dressing->picture_count, sizeof *pictures);
    for (size_t i = 0; i < dressing->picture_count; i++) {
        ls_carried_picture *picture = &pictures[i];
        picture->name = ls_pass_text(p, picture->name);
        pass_index(p, &picture->file, file_count);
        LS_PASS_PLAIN(p, picture->file_size);
        ls_pass_int(p, &picture->size.frames);
        LS_PASS_PLAIN(p, picture->size.width);
        LS_PASS_PLAIN(p, picture->size.height);
        LS_PASS_PLAIN(p, picture->size.anchor);
        ls_pass_int(p, &picture->rim);
    }
    dressing->pictures = pictures;
    for (ls_carried_sound *sound = dressing->sounds; sound < dressing->sounds + LS_SOUND_COUNT; sound++) {
        pass_index(p, &sound->file, file_count);
        LS_PASS_PLAIN(p, sound->volume);
        LS_PASS_PLAIN(p, sound->loops);
        LS_PASS_PLAIN(p, sound->loop_start);
    }
}

void ls_pass_contents(ls_parcel *p, ls_contents *contents) {
    contents->list_name = ls_pass_text(p, contents->list_name);
    ls_carried_file *files = ls_pass_list(p, contents->files, &contents->file_count, sizeof *files);
    for (size_t i = 0; i < contents->file_count; i++) {
        files[i].kind = (ls_file_kind)ls_pass_number(p, files[i].kind);
        files[i].bytes = ls_pass_bytes(p, files[i].bytes, &files[i].size);
    }
    ls_dressing *dressings =
        ls_pass_list(p, contents->dressings, &contents->dressing_count, sizeof *dressings);
    for (size_t i = 0; i < contents->dressing_count; i++) {
        pass_dressing(p, &dressings[i], contents->file_count);
    }
    ls_carried_stage *stages = ls_pass_list(p, contents->stages, &contents->stage_count, sizeof *stages);
    for (size_t i = 0; i < contents->stage_count; i++) {
        stages[i].name = ls_pass_text(p, stages[i].name);
        stages[i].author = ls_pass_text(p, stages[i].author);
        stages[i].fingerprint = ls_pass_text(p, stages[i].fingerprint);
        pass_index(p, &stages[i].file, contents->file_count);
        pass_index(p, &stages[i].dressing, contents->dressing_count);
    }
    p->failed |= contents->stage_count == 0;
    contents->files = files;
    contents->dressings = dressings;
    contents->stages = stages;
}
