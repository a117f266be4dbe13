#include "engine/sound/effects.h"

#include "engine/base/arithmetic.h"

static const ls_effect effects[] = {
    [LS_EVENT_JUMPED] = {LS_WAVE_SQUARE, 0.10F, {{260, 720, 150}}},
    [LS_EVENT_ROLLED] = {LS_WAVE_TRIANGLE, 0.20F, {{420, 1300, 220}}},
    [LS_EVENT_SKIDDED] = {LS_WAVE_NOISE, 0.08F, {{5200, 3600, 140}}},
    [LS_EVENT_CHARGED] = {LS_WAVE_SQUARE, 0.08F, {{300, 900, 240}}},
    [LS_EVENT_DASHED] = {LS_WAVE_NOISE, 0.18F, {{9000, 1200, 320}}},
    [LS_EVENT_SPLASHED] = {LS_WAVE_NOISE, 0.20F, {{1400, 2600, 60}, {4200, 900, 280}}},
    [LS_EVENT_BREATH_CHIME] = {LS_WAVE_SINE, 0.25F, {{1568, 1568, 140}, {1175, 1175, 420}}},
    [LS_EVENT_BREATH_ALARM] = {LS_WAVE_SQUARE,
                               0.10F,
                               {{392, 392, 240}, {311, 311, 240}, {392, 392, 240}, {311, 311, 240}}},
    [LS_EVENT_BREATHED] = {LS_WAVE_SINE, 0.35F, {{180, 620, 90}, {260, 900, 130}}},
    [LS_EVENT_BUBBLE_BURST] = {LS_WAVE_SINE, 0.06F, {{700, 1500, 40}}},
    [LS_EVENT_DROWNED] = {LS_WAVE_SINE, 0.35F, {{420, 260, 160}, {340, 190, 160}, {260, 70, 520}}},
    [LS_EVENT_HURT] = {LS_WAVE_SQUARE, 0.14F, {{520, 130, 240}}},
    [LS_EVENT_RINGS_LOST] = {LS_WAVE_TRIANGLE,
                             0.22F,
                             {{2349, 2349, 60},
                              {1760, 1760, 60},
                              {2093, 2093, 60},
                              {1568, 1568, 60},
                              {1760, 1760, 60},
                              {1175, 1175, 260}}},
    [LS_EVENT_DIED] = {LS_WAVE_SQUARE, 0.14F, {{440, 330, 130}, {330, 60, 560}}},
    [LS_EVENT_GAME_OVER] = {LS_WAVE_TRIANGLE,
                            0.35F,
                            {{440, 440, 280}, {415, 415, 280}, {349, 349, 280}, {294, 294, 900}}},
    [LS_EVENT_RING_COLLECTED] = {LS_WAVE_TRIANGLE, 0.20F, {{1175, 1175, 45}, {1760, 1760, 230}}},
    [LS_EVENT_EXTRA_LIFE] =
        {LS_WAVE_SQUARE,
         0.10F,
         {{587, 587, 100}, {740, 740, 100}, {880, 880, 100}, {740, 740, 100}, {1175, 1175, 420}}},
    [LS_EVENT_SPRUNG] = {LS_WAVE_TRIANGLE, 0.35F, {{150, 480, 70}, {300, 820, 260}}},
    [LS_EVENT_MONITOR_BROKEN] = {LS_WAVE_NOISE, 0.25F, {{3000, 300, 260}}},
    [LS_EVENT_CHECKPOINT] = {LS_WAVE_SINE, 0.30F, {{880, 880, 110}, {1109, 1109, 110}, {1319, 1319, 380}}},
    [LS_EVENT_FINISHED] = {LS_WAVE_SQUARE,
                           0.11F,
                           {{587, 587, 130},
                            {659, 659, 130},
                            {740, 740, 130},
                            {880, 880, 260},
                            {740, 740, 130},
                            {1175, 1175, 800}}},
    [LS_EVENT_FLEW] = {LS_WAVE_NOISE, 0.09F, {{900, 2200, 50}, {1100, 2600, 70}}},
    [LS_EVENT_GLIDED] = {LS_WAVE_NOISE, 0.09F, {{2400, 6000, 300}}},
    [LS_EVENT_CLUNG] = {LS_WAVE_SQUARE, 0.10F, {{240, 160, 40}, {190, 120, 60}}},
    [LS_EVENT_DROP_CHARGED] = {LS_WAVE_TRIANGLE, 0.20F, {{500, 1000, 70}, {750, 1700, 150}}},
    [LS_EVENT_SHIELD_MOVE] = {LS_WAVE_SQUARE, 0.10F, {{180, 760, 70}, {760, 300, 180}}},
    [LS_EVENT_TRANSFORMED] = {LS_WAVE_SQUARE,
                              0.11F,
                              {{220, 440, 110}, {330, 660, 110}, {440, 880, 110}, {660, 1320, 480}}},
    [LS_EVENT_SWITCHED] = {LS_WAVE_SQUARE, 0.09F, {{988, 988, 35}, {1480, 1480, 80}}},
    [LS_EVENT_DOOR_MOVED] = {LS_WAVE_NOISE, 0.16F, {{380, 620, 260}, {240, 120, 120}}},
    [LS_EVENT_BUMPED] = {LS_WAVE_SINE, 0.32F, {{620, 930, 40}, {930, 880, 200}}},
    [LS_EVENT_BOOSTED] = {LS_WAVE_TRIANGLE, 0.26F, {{300, 2200, 260}}},
    [LS_EVENT_CRUMBLED] = {LS_WAVE_NOISE, 0.18F, {{900, 500, 90}, {700, 400, 90}, {560, 160, 280}}},
    [LS_EVENT_SMASHED] = {LS_WAVE_NOISE, 0.28F, {{4200, 1500, 50}, {1500, 160, 320}}},
    [LS_EVENT_TUBE_ENTERED] = {LS_WAVE_SINE, 0.28F, {{900, 240, 110}, {240, 1300, 280}}},
    [LS_EVENT_ARENA_LOCKED] = {LS_WAVE_SQUARE, 0.13F, {{196, 185, 200}, {196, 185, 200}, {131, 123, 480}}},
    [LS_EVENT_ARENA_OPENED] = {LS_WAVE_TRIANGLE, 0.28F, {{392, 392, 110}, {523, 523, 110}, {784, 784, 380}}},
    [LS_EVENT_ENEMY_FIRED] = {LS_WAVE_SQUARE, 0.07F, {{1400, 380, 120}}},
    [LS_EVENT_ENEMY_HIT] = {LS_WAVE_SQUARE, 0.14F, {{330, 110, 70}, {260, 80, 140}}},
    [LS_EVENT_ENEMY_DESTROYED] = {LS_WAVE_NOISE, 0.22F, {{1200, 5200, 35}, {2600, 380, 200}}},
    [LS_EVENT_BOSS_DEFEATED] = {LS_WAVE_NOISE,
                                0.30F,
                                {{2400, 300, 200}, {3000, 300, 200}, {2000, 260, 200}, {3400, 80, 900}}},
    [LS_EVENT_DEFLECTED] = {LS_WAVE_TRIANGLE, 0.20F, {{2637, 2637, 25}, {3520, 3400, 130}}},
    [LS_EVENT_SCORED] = {LS_WAVE_SINE, 0.07F, {{1976, 1976, 60}}},
};

static const ls_effect cues[] = {
    [LS_CUE_MOVE] = {LS_WAVE_TRIANGLE, 0.16F, {{880, 880, 50}}},
    [LS_CUE_CHOOSE] = {LS_WAVE_TRIANGLE, 0.20F, {{880, 880, 50}, {1319, 1319, 140}}},
    [LS_CUE_TICK] = {LS_WAVE_SQUARE, 0.06F, {{1760, 1760, 30}}},
    [LS_CUE_TOTAL] = {LS_WAVE_SINE, 0.25F, {{1760, 1760, 60}, {2349, 2349, 420}}},
};

const ls_effect *ls_effect_for_cue(ls_cue cue) {
    return &cues[cue];
}

const ls_effect *ls_effect_for(ls_event_kind kind) {
    return (size_t)kind < LS_COUNT(effects) && effects[kind].volume > 0 ? &effects[kind] : NULL;
}
