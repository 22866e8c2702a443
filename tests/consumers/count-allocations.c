/* Counts the allocations of opening a scene and of locating points in it, by standing in for glibc's malloc.
 */
#include <stdio.h>

#include <ropewalk/c.h>

void* __libc_malloc(size_t size);

static long allocations;

void* malloc(size_t size) {
    ++allocations;
    return __libc_malloc(size);
}

int main(int argc, char** argv) {
    ropewalk_scene* scene = ropewalk_open(argv[argc - 1]);
    printf("opening: %ld allocations\n", allocations);
    allocations = 0;
    long held = 0;
    /* Steps of a quarter fall on many edges, where the exact arithmetic runs. */
    for (double x = -20; x <= 20; x += 0.25) {
        for (double y = -20; y <= 20; y += 0.25) {
            const double point[] = {x, y, y};
            int32_t polygon;
            ropewalk_locate_first(scene, point, 1, &polygon);
            held += polygon >= 0;
        }
    }
    printf("locating: %ld allocations, %ld held\n", allocations, held);
    return 0;
}
