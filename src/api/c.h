/* Ropewalk's scenes, meshes and ropes for a running game, in C99: for any compiler, and for C#, Rust and
 * others.
 *
 * Lengths are in metres, Y is up, and the axes are right-handed. Text is UTF-8. A point is three doubles.
 * A call that fails returns NULL or 0, and ropewalk_last_error says why. A NULL handle is such a failure.
 * The library allocates each struct that it returns, and a later release may add members at the end of one.
 */
#ifndef ROPEWALK_C_H
#define ROPEWALK_C_H

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define ROPEWALK_API __attribute__((visibility("default")))
#elif defined(ROPEWALK_BUILDING_LIBRARY)
#define ROPEWALK_API __declspec(dllexport)
#else
#define ROPEWALK_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The release, such as "2.0.0". */
ROPEWALK_API const char* ropewalk_version(void);
/* It rises whenever a function or a struct's member is added. A library whose number is at least this
 * header's has all that this header declares. */
#define ROPEWALK_INTERFACE_VERSION 1
ROPEWALK_API int32_t ropewalk_interface_version(void);
/* Why this thread's last call failed, or "" if it succeeded. That tells a failure from a count of 0. The next
 * call overwrites the text, except that ropewalk_locate_first, and those that close or free, do not clear it.
 */
ROPEWALK_API const char* ropewalk_last_error(void);

/* ---- Scenes ---- */

/* A scene never changes, and any number of threads may use it at once. The text, properties, outlines and
 * launches that it returns last until it is closed. */
typedef struct ropewalk_scene ropewalk_scene;

ROPEWALK_API ropewalk_scene* ropewalk_open(const char* utf8_path);
/* For the text of a scene file that comes from somewhere else, such as an archive. */
ROPEWALK_API ropewalk_scene* ropewalk_parse(const char* text, size_t bytes);
ROPEWALK_API void ropewalk_close(ropewalk_scene* scene);

/* Warnings from loading: what was accepted, but not quite as written. */
ROPEWALK_API size_t ropewalk_warning_count(const ropewalk_scene* scene);
ROPEWALK_API const char* ropewalk_warning(const ropewalk_scene* scene, size_t index);
/* The names of all objects, of the polygons and of the ropes, each in the scene's order. */
ROPEWALK_API size_t ropewalk_object_count(const ropewalk_scene* scene);
ROPEWALK_API const char* ropewalk_object_name(const ropewalk_scene* scene, size_t index);
ROPEWALK_API size_t ropewalk_polygon_count(const ropewalk_scene* scene);
ROPEWALK_API const char* ropewalk_polygon_name(const ropewalk_scene* scene, size_t index);
ROPEWALK_API size_t ropewalk_rope_count(const ropewalk_scene* scene);
ROPEWALK_API const char* ropewalk_rope_name(const ropewalk_scene* scene, size_t index);
/* The name of an object's class, and of the group that it is in. Each is "" if it has none. */
ROPEWALK_API const char* ropewalk_object_class(const ropewalk_scene* scene, const char* object);
ROPEWALK_API const char* ropewalk_object_parent(const ropewalk_scene* scene, const char* object);

/* ---- Containment ----
 * It is exact, and a polygon holds its own boundary. A polygon that is not a volume ignores the coordinate
 * along its normal. */

/* For each of `count` points, writes the index of the first polygon that holds it, or -1. It allocates
 * nothing. */
ROPEWALK_API void ropewalk_locate_first(const ropewalk_scene* scene, const double* xyz, size_t count,
                                        int32_t* polygons);

/* The caller allocates these, so this struct never changes. */
typedef struct ropewalk_holder {
    int32_t polygon;
    /* 1 if the point is exactly on its outline. */
    int32_t boundary;
} ropewalk_holder;

/* Returns how many polygons hold one point, and writes the first `capacity` of them, in the scene's order. */
ROPEWALK_API size_t ropewalk_locate(const ropewalk_scene* scene, const double* xyz, ropewalk_holder* holders,
                                    size_t capacity);

/* ---- An object's data, by its name ---- */

/* A later release may add types. */
enum {
    ROPEWALK_TEXT = 0,
    ROPEWALK_INTEGER = 1,
    ROPEWALK_NUMBER = 2,
    ROPEWALK_BOOLEAN = 3,
    ROPEWALK_LINK = 4
};

typedef struct ropewalk_property {
    const char* key;
    int32_t type;
    /* A text, or the name of a link's target. Empty for an unset link, and for other types. */
    const char* text;
    /* An integer, or a boolean as 0 or 1. */
    int64_t integer;
    /* A number, or `integer` as a double, so that a speed of 2 reads like one of 2.5. */
    double number;
} ropewalk_property;

/* They include those of the object's class, and are sorted by key. */
ROPEWALK_API size_t ropewalk_property_count(const ropewalk_scene* scene, const char* object);
ROPEWALK_API const ropewalk_property* ropewalk_property_at(const ropewalk_scene* scene, const char* object,
                                                           size_t index);
/* NULL, with no error, if the object has no property of this key. */
ROPEWALK_API const ropewalk_property* ropewalk_find_property(const ropewalk_scene* scene, const char* object,
                                                             const char* key);

/* Level on the ground, or upright for a 2D game. */
enum { ROPEWALK_PLANE_XZ = 0, ROPEWALK_PLANE_XY = 1 };

/* Rings under the even-odd rule. A ring's first vertex is not repeated at its end. */
typedef struct ropewalk_outline {
    int32_t plane;
    /* 1 if things collide with it. */
    int32_t solid;
    /* The coordinate along the plane's normal, and how far a solid or a trigger reaches from there. */
    double offset;
    double height;
    size_t ring_count;
    /* The number of vertices in each ring. */
    const size_t* ring_sizes;
    size_t vertex_count;
    /* Two doubles a vertex, x and z or x and y, ring after ring. */
    const double* vertices;
    /* 1 if it contains only the points from offset up to offset + height. */
    int32_t volume;
} ropewalk_outline;

ROPEWALK_API const ropewalk_outline* ropewalk_polygon_outline(const ropewalk_scene* scene,
                                                              const char* polygon);

/* A body that leaves `start` with `velocity`, in m/s, is at `end` after `seconds`, unless it hits something.
 */
typedef struct ropewalk_launch {
    /* The index of the arc's point that it starts from. */
    size_t span;
    double start[3];
    double velocity[3];
    double end[3];
    double seconds;
    /* The scene's, in m/s^2 along -Y. */
    double gravity;
    /* The k in dv/dt = g - k v, in 1/s. */
    double drag;
    /* The launch for a body that is stepped as Godot does it, at the scene's physics rate. It is `velocity`
     * if the drag is too high for any to arrive. */
    double engine_velocity[3];
    /* The ball's. */
    double radius;
} ropewalk_launch;

/* An arc has a launch for each span that arches. Any other rope has none. */
ROPEWALK_API size_t ropewalk_launch_count(const ropewalk_scene* scene, const char* rope);
ROPEWALK_API const ropewalk_launch* ropewalk_launch_at(const ropewalk_scene* scene, const char* rope,
                                                       size_t index);

/* ---- Flights ----
 * The way of an arc's ball through the level, as the editor shows it. Times are seconds from the launch. Each
 * call makes a new one, which lasts until ropewalk_flight_free, even if the scene is closed. */

/* Why a flight ends. A later release may add reasons. */
enum {
    ROPEWALK_FLIGHT_ARRIVED = 0, /* it is at the arc's end, in the air */
    ROPEWALK_FLIGHT_HIT = 1,     /* it meets something, with no bounce left */
    ROPEWALK_FLIGHT_RESTING = 2, /* its next bounce would be too small to tell from rolling */
    ROPEWALK_FLIGHT_WEDGED = 3,  /* it is caught between surfaces */
    ROPEWALK_FLIGHT_FELL = 4,    /* it has fallen below everything */
    ROPEWALK_FLIGHT_BURIED = 5   /* it starts inside a solid */
};

typedef struct ropewalk_contact {
    /* The solid's name, or "" for the ground. */
    const char* object;
    /* The ball's centre, and the direction from the surface to that. */
    double point[3];
    double normal[3];
    double seconds;
} ropewalk_contact;

typedef struct ropewalk_flight {
    /* A line from its start to its end, through every bounce, and the time at each point. */
    size_t point_count;
    const double* points;
    const double* seconds;
    /* Its bounces, and then what it ends on, if anything. */
    size_t contact_count;
    const ropewalk_contact* const* contacts;
    /* The zones that its centre passes through, in order, and those that it ends in. */
    size_t zone_count;
    const char* const* zones;
    size_t end_zone_count;
    const char* const* end_zones;
    /* As in a launch. For an aimed flight, it takes a stepped body to the first contact. */
    double engine_velocity[3];
    /* One of ROPEWALK_FLIGHT_... */
    int32_t end_reason;
} ropewalk_flight;

/* The flight of the arc's launch with this index. */
ROPEWALK_API ropewalk_flight* ropewalk_arc_flight(const ropewalk_scene* scene, const char* rope,
                                                  size_t index);
/* For an aiming line: the arc's ball, with its drag, radius and bounces, thrown from anywhere. It also meets
 * the scene's ground. */
ROPEWALK_API ropewalk_flight* ropewalk_aimed_flight(const ropewalk_scene* scene, const char* rope,
                                                    const double* start, const double* velocity);
ROPEWALK_API void ropewalk_flight_free(ropewalk_flight* flight);

/* ---- Meshes ----
 * Each call makes a new one, which lasts until ropewalk_mesh_free. */

typedef struct ropewalk_mesh {
    size_t vertex_count;
    const double* positions;
    /* Of length 1. */
    const double* normals;
    /* Two doubles a vertex. u runs from 0 to 1 across, and v in metres along, each times a rope's uv_scale.
     */
    const double* uvs;
    size_t index_count;
    /* Three to a triangle, counter-clockwise from the front. */
    const uint32_t* indices;
} ropewalk_mesh;

enum { ROPEWALK_JOIN_MITER = 0, ROPEWALK_JOIN_BEVEL = 1, ROPEWALK_JOIN_ROUND = 2 };
enum { ROPEWALK_CAP_BUTT = 0, ROPEWALK_CAP_SQUARE = 1, ROPEWALK_CAP_ROUND = 2 };

/* The caller allocates this, so it never changes. NULL is the same as all zeros: level, mitred, with butt
 * caps. */
typedef struct ropewalk_ribbon_style {
    /* 0 stands for 0.3. */
    double width;
    int32_t plane;
    int32_t join;
    int32_t cap;
    int32_t one_sided;
} ropewalk_ribbon_style;

/* The mesh that an export gives the rope of this name. */
ROPEWALK_API ropewalk_mesh* ropewalk_rope_mesh(const ropewalk_scene* scene, const char* rope);
/* Along straight lines between the points. Fewer than two distinct points give an empty mesh. */
ROPEWALK_API ropewalk_mesh* ropewalk_ribbon_mesh(const double* xyz, size_t count,
                                                 const ropewalk_ribbon_style* style);
/* Along a parabola. `focal` is the distance from its focus to its directrix: positive arches, negative sags,
 * and 0 takes a quarter of the level distance. For a throw with level speed v, it is v^2 / gravity. */
ROPEWALK_API ropewalk_mesh* ropewalk_arc_mesh(const double* start, const double* end, double focal,
                                              const ropewalk_ribbon_style* style);
ROPEWALK_API void ropewalk_mesh_free(ropewalk_mesh* mesh);

/* ---- Ropes in motion ---- */

/* One of a scene's simulated ropes, among its solids. It is for one thread at a time, and may outlive its
 * scene. */
typedef struct ropewalk_simulation ropewalk_simulation;

#define ROPEWALK_STEP_SECONDS (1.0 / 60)

/* It starts at rest, in its saved pose or else as its catenary. */
ROPEWALK_API ropewalk_simulation* ropewalk_simulate(const ropewalk_scene* scene, const char* rope);
ROPEWALK_API void ropewalk_simulation_free(ropewalk_simulation* simulation);
/* Moves on by ROPEWALK_STEP_SECONDS, and returns 1. The same calls give the same result on every run. */
ROPEWALK_API int32_t ropewalk_simulation_step(ropewalk_simulation* simulation);
/* Returns how many nodes the rope has, and writes the first `capacity` of them as points. */
ROPEWALK_API size_t ropewalk_simulation_nodes(const ropewalk_simulation* simulation, double* xyz,
                                              size_t capacity);
ROPEWALK_API ropewalk_mesh* ropewalk_simulation_mesh(const ropewalk_simulation* simulation);
/* Pulls a node to a point over the next steps, as far as the rope's length and the solids allow. Returns 1.
 */
ROPEWALK_API int32_t ropewalk_simulation_hold(ropewalk_simulation* simulation, size_t node,
                                              const double* target);
/* Releases the held nodes. A pin stays where it has been pulled to. */
ROPEWALK_API void ropewalk_simulation_let_go(ropewalk_simulation* simulation);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#endif
