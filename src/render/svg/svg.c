#include "render/svg/svg.h"

#include "render/output_formats.h"

bool svg_draw(struct context *context, const struct picture *picture, struct buffer *out)
{
    if (picture->problem->task == TASK_WALK)
        svg_draw_walk(context, picture, out);
    else if (picture->problem->ink.maze)
        svg_draw_ink(context, picture, out);
    else
        svg_draw_plane(context, picture, out);
    return true;
}
