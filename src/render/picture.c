#include "render/picture.h"

#include <stdarg.h>
#include <stdio.h>

#include "render/ascii.h"
#include "render/svg.h"

struct track track_of(const struct solution *solution)
{
    return (struct track){.moves = solution->route.moves, .until = MAX(solution->time, 0)};
}

void picture_set_headline(struct picture *picture, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(picture->headline, sizeof picture->headline, format, arguments);
    va_end(arguments);
}

bool picture_draw(struct work *work, const struct picture *picture, bool as_svg, struct buffer *out)
{
    if (!as_svg)
        return ascii_draw(work, picture, out);
    if (picture->walk)
        svg_draw_walk(picture, out);
    else if (picture->spill)
        svg_draw_stain(picture, out);
    else
        svg_draw_plane(picture, out);
    return true;
}
