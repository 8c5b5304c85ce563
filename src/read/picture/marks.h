/* What is drawn under a given end in the ink of the walls: a dot, a letter, an arrow or a tag. */
#ifndef MAZED_READ_PICTURE_MARKS_H
#define MAZED_READ_PICTURE_MARKS_H

#include "raster/mask.h"

struct mark_search {
    struct cell end;
    int32_t corridor;
    int32_t wall;    /* its width */
    bool is_on_spot; /* then what is left of that is no wall */
};

/* Whether the cell has this value, and so has a line through it that is as long as a corridor is
 * wide. Then no mark encloses it. */
bool has_elbow_room(struct context *context, const struct grid *mask, bool value, struct cell cell,
                    int32_t corridor);

/* Takes the mark out of the walls, and says if there was one. An end on a wall is left there. */
bool mark_erase(struct context *context, const struct mark_search *search, struct grid *walls,
                bool *is_erased);

#endif
