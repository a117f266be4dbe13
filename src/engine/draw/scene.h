// What is seen of a run but is no part of it: the camera, the player's animation and the particles.
// A scene only reads the world and has its own random stream, so it can never change a trace. It is plain
// data.
#ifndef LS_SCENE_H
#define LS_SCENE_H

#include "engine/draw/canvas.h"
#include "loopsmith/world.h"

enum {
    LS_VIEW_HEIGHT = 240, ///< Stage pixels.
    LS_MAX_PARTICLES = 160,
    LS_RECENT_EVENTS = 16,
    LS_TRAIL_LENGTH = 16,
};

typedef struct ls_camera {
    ls_point centre;
    int32_t pan; ///< Pixels by which it looks down, or up if negative.
    int32_t look_frames;
    int32_t held_frames; ///< Left for which a dash holds it back.
    ls_point slack;      ///< How much further from the player than usual a lock has left it.
} ls_camera;

typedef enum ls_pose {
    LS_POSE_STAND,
    LS_POSE_WAIT,
    LS_POSE_WALK,
    LS_POSE_RUN,
    LS_POSE_ROLL,
    LS_POSE_SKID,
    LS_POSE_PUSH,
    LS_POSE_BALANCE,
    LS_POSE_DUCK,
    LS_POSE_LOOK_UP,
    LS_POSE_SPIN_DASH,
    LS_POSE_SPRING,
    LS_POSE_HURT,
    LS_POSE_GULP,
    LS_POSE_DROWN,
    LS_POSE_DIE,
    LS_POSE_WIN,
    LS_POSE_DROP_DASH,
    LS_POSE_FLY,
    LS_POSE_TIRED,
    LS_POSE_GLIDE,
    LS_POSE_GLIDE_TURN,
    LS_POSE_FALL,
    LS_POSE_SLIDE,
    LS_POSE_CLIMB,
    LS_POSE_CLAMBER,
} ls_pose;

typedef struct ls_figure {
    ls_pose pose;
    int32_t frame;      ///< Counts up; the sprite wraps it.
    int32_t frame_time; ///< Game frames for which it has been shown.
    int32_t idle_frames;
    int32_t tilt;                    ///< In 1/256 of an ls_angle.
    ls_pose passing_pose;            ///< One that an event starts,
    int32_t passing_frames;          ///< and for how much longer.
    ls_point trail[LS_TRAIL_LENGTH]; ///< Recent places, the newest first.
} ls_figure;

typedef struct ls_particle {
    uint8_t kind;
    int32_t value; ///< The picture that it keeps, or the points that it shows.
    int32_t age;
    ls_point at, speed;
} ls_particle;

typedef struct ls_particles {
    ls_particle items[LS_MAX_PARTICLES];
    int32_t count;
    uint32_t random;
} ls_particles;

typedef struct ls_object_event {
    int32_t id;
    int64_t frame; ///< 0 for an unused slot.
} ls_object_event;

typedef struct ls_scene {
    ls_camera camera;
    ls_figure figure;
    ls_particles particles;
    ls_object_event recent[LS_RECENT_EVENTS];
    size_t next_recent;
    int64_t restart_frame; ///< 0 in the first life.
} ls_scene;

// scene.c

/// A scene for a world as it stands.
ls_scene ls_scene_start(const ls_world *world);

/// Call once after each step.
void ls_scene_follow(ls_scene *scene, const ls_world *world);

/// Frames since an event named a placed object, or INT32_MAX.
int32_t ls_scene_since_event(const ls_scene *scene, int32_t id, int64_t frame);

// camera.c

ls_camera ls_camera_start(const ls_world *world);
void ls_camera_follow(ls_camera *camera, const ls_world *world);

// figure.c

/// Where the player's figure stands: on whole pixels toward the ground, as its feet are.
ls_point ls_figure_place(const ls_player *player);
void ls_figure_follow(ls_figure *figure, const ls_world *world);
void ls_draw_figure(const ls_canvas *canvas, const ls_figure *figure, const ls_world *world);

/// All that it takes to draw a figure with no world.
typedef struct ls_stance {
    ls_point at;
    int32_t frame;
    uint8_t pose; ///< An ls_pose.
    ls_angle angle;
    bool mirrored;
} ls_stance;

ls_stance ls_stance_of(const ls_figure *figure, const ls_player *player);

/// `tint` is multiplied in; 0 for none.
void ls_draw_stance(const ls_canvas *canvas, const ls_character *character, ls_stance stance, ls_colour tint);

/// The figure standing still, with the player's centre at `centre`.
void ls_draw_standing_figure(const ls_canvas *canvas, ls_point centre);

// powers.c: shields, stars and the super form's light, round the figure.

void ls_draw_powers_behind(const ls_canvas *canvas, const ls_world *world);
void ls_draw_powers_in_front(const ls_canvas *canvas, const ls_figure *figure, const ls_world *world);

// particles.c

void ls_particles_follow(ls_particles *particles, const ls_world *world);
void ls_draw_particles(const ls_canvas *canvas, const ls_particles *particles, const ls_world *world);

#endif
