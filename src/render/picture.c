#include "render/picture.h"

#include <stdarg.h>
#include <stdio.h>

#include "render/ascii.h"
#include "render/svg.h"

struct drawn_route drawn_route_of(const struct walk_result *result)
{
    return (struct drawn_route){.moves = result->route.moves, .until = MAX(result->time, 0)};
}

void picture_set_headline(struct picture *picture, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(picture->headline, sizeof picture->headline, format, arguments);
    va_end(arguments);
}

bool picture_draw(struct context *context, const struct picture *picture, bool as_svg,
                  struct buffer *out)
{
    if (!as_svg)
        return ascii_draw(context, picture, out);
    if (picture->walk)
        svg_draw_walk(picture, out);
    else if (picture->problem)
        svg_draw_ink(picture, out);
    else
        svg_draw_plane(picture, out);
    return true;
}
