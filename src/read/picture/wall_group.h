/* A choice of the pieces of wall that may make the maze. */
#ifndef MAZED_READ_PICTURE_WALL_GROUP_H
#define MAZED_READ_PICTURE_WALL_GROUP_H

#include "read/picture/pieces.h"

/* From the second on, each adds to the one before it. All but the last leave out what stands apart
 * from the rest. */
enum piece_choice {
    ONE_OF_SEVERAL, /* mazes, which may stand as close together as their own walls do */
    WINDING_PIECES, /* no title, arrow or border winds as the walls of a maze do */
    LARGE_PIECES,
    BROAD_PIECES,
    LONG_PIECES,
    FRAMES_TOO, /* also lines across the page, and what reaches in from the rim */
    SHORT_PIECES_TOO,
    ALL_PIECES,
};

struct wall_group {
    enum piece_choice choice;
    struct grid walls;
    struct box box;
    int64_t edge;
    int64_t widest_piece; /* the area of its box */
    int maze_count;       /* of the clusters among which it was chosen */
};

/* The group's mask must be there. It stays as it is if the choice has no piece of its own. */
bool wall_group_choose(struct context *context, const struct pieces *pieces,
                       enum piece_choice choice, struct wall_group *group);

#endif
