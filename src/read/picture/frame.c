#include "read/picture/frame.h"

int64_t count_walls(struct context *context, const struct grid *walls, struct box box)
{
    int64_t count = 0;
    for (int32_t row = box.first.row;
         row <= box.last.row && context_spend(context, (size_t)box_width(box) / 16 + 5); row++)
        count += mask_count_span(walls, (struct span){row, box.first.col, box.last.col + 1});
    return count;
}

static struct box side_of(struct box box, enum direction side)
{
    if (side == UP)
        box.last.row = box.first.row;
    else if (side == DOWN)
        box.first.row = box.last.row;
    else if (side == LEFT)
        box.last.col = box.first.col;
    else
        box.first.col = box.last.col;
    return box;
}

double wall_share_of_edge(struct context *context, const struct grid *walls, struct box box)
{
    int64_t count = 0;
    for (enum direction side = UP; side <= RIGHT; side++)
        count += count_walls(context, walls, side_of(box, side));
    return (double)count / (2.0 * (box_height(box) + box_width(box)));
}

bool is_framed(struct context *context, const struct grid *walls, struct box box)
{
    for (enum direction side = UP; side <= RIGHT; side++)
        if (2 * count_walls(context, walls, side_of(box, side)) < box_area(side_of(box, side)))
            return false;
    return wall_share_of_edge(context, walls, box) >= 0.75;
}

bool reaches_corners(struct context *context, const struct grid *walls, struct box box,
                     int32_t reach)
{
    for (enum direction row = UP; row <= DOWN; row++)
        for (enum direction col = LEFT; col <= RIGHT; col++)
            if (!count_walls(context, walls,
                             box_overlap(box, box_grown(side_of(side_of(box, row), col), reach))))
                return false;
    return true;
}

bool has_blank_line(struct context *context, const struct grid *walls, struct box box)
{
    const struct cell end = {box_height(box) / 10 + 1, box_width(box) / 10 + 1};
    struct grid columns; /* in which a wall has been seen */
    if (!grid_create(&context->scratch, 1, walls->cols, &columns))
        return true;
    for (int32_t row = box.first.row;
         row <= box.last.row && context_spend(context, (size_t)walls->stride / 4 + 10); row++) {
        const struct span middle = {row, box.first.col + end.col, box.last.col + 1 - end.col};
        if (mask_find(walls, middle, true) >= middle.end)
            return true;
        if (row < box.first.row + end.row || row > box.last.row - end.row)
            continue;
        for (size_t at = 0; at < (size_t)walls->stride; at += sizeof(uint64_t))
            store_word(columns.bits + at,
                       load_word(columns.bits + at) | load_word(grid_row(walls, row) + at));
    }
    return mask_find(&columns, (struct span){0, box.first.col, box.last.col + 1}, false) <=
           box.last.col;
}
