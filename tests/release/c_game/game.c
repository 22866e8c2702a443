#include <stdio.h>

#include <ropewalk/c.h>

int main(int argc, char** argv) {
    ropewalk_scene* scene = ropewalk_open(argc > 1 ? argv[1] : "level.json");
    if (scene == NULL) {
        fprintf(stderr, "%s\n", ropewalk_last_error());
        return 1;
    }

    /* Which zone is each of two players in? */
    const double players[] = {6, 0, 3, 50, 0, 50};
    int32_t zones[2];
    ropewalk_locate_first(scene, players, 2, zones);
    for (int i = 0; i < 2; ++i)
        printf("player %d is in %s\n", i,
               zones[i] < 0 ? "no zone" : ropewalk_polygon_name(scene, (size_t)zones[i]));

    const ropewalk_outline* target = ropewalk_polygon_outline(scene, "Target");
    if (target != NULL) printf("the target has %d vertices\n", (int)target->vertex_count);

    const ropewalk_launch* launch = ropewalk_launch_at(scene, "Lob", 0);
    if (launch != NULL)
        printf("throw upwards at %.2f m/s for %.2f s\n", launch->velocity[1], launch->seconds);

    /* One second of a rope's swing. */
    ropewalk_simulation* swing = ropewalk_simulate(scene, "Swing");
    for (int frame = 0; frame < 60; ++frame) ropewalk_simulation_step(swing);
    ropewalk_mesh* mesh = ropewalk_simulation_mesh(swing);
    if (mesh != NULL) printf("the swing has %d triangles\n", (int)(mesh->index_count / 3));

    ropewalk_mesh_free(mesh);
    ropewalk_simulation_free(swing);
    ropewalk_close(scene);
    return 0;
}
