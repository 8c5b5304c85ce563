/* The state of the diffuse operation. The check operation builds on it. */
#ifndef MAZED_API_OPS_DIFFUSE_H
#define MAZED_API_OPS_DIFFUSE_H

#include "api/operation.h"
#include "api/route_output.h"
#include "render/picture.h"

struct diffuse {
    bool on_plane;
    struct points points;
    struct grid grid;
    struct ink_problem problem; /* on the plane, only its time is used */
    struct route_output route_output;
    bool wants_distances;
    bool echoes;

    uint64_t cells;
    struct ink_result ink;
};

/* The picture of the result, without a headline. */
struct picture diffuse_picture(const struct diffuse *diffuse);

#endif
