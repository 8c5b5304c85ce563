#include "render/svg/svg.h"

#include "render/output_formats.h"

bool svg_draw(struct context *context, const struct picture *picture, struct buffer *out)
{
    (void)context;
    if (!picture->problem->is_ink)
        svg_draw_walk(picture, out);
    else if (picture->problem->ink.maze)
        svg_draw_ink(picture, out);
    else
        svg_draw_plane(picture, out);
    return true;
}
