#include "render/png/canvas.h"

bool canvas_create(struct context *context, int32_t rows, int32_t cols, struct canvas *canvas)
{
    *canvas =
        (struct canvas){context, rows, cols,
                        .pixels = arena_take_zeroed(&context->scratch, (size_t)rows, (size_t)cols)};
    return canvas->pixels;
}

enum paint canvas_paint_of(struct canvas *canvas, const char *colour)
{
    const char **const colours = canvas->overlay_colours;
    int index = 0;
    while (index < OVERLAY_PAINTS - 1 && colours[index] && strcmp(colours[index], colour) != 0)
        index++;
    colours[index] = colour;
    return (enum paint)(PAINT_OVERLAY + index);
}

static void change(struct canvas *canvas, struct box box, uint8_t kept_bits, uint8_t new_bits)
{
    const int32_t left = MAX(box.first.col, 0);
    const int32_t width = MIN(box.last.col + 1, canvas->cols) - left;
    for (int32_t row = MAX(box.first.row, 0);
         width > 0 && row <= MIN(box.last.row, canvas->rows - 1) &&
         context_spend(canvas->context, (size_t)width + 2);
         row++) {
        uint8_t *const pixels = canvas_pixel(canvas, (struct cell){row, left});
        for (int32_t i = 0; i < width; i++)
            pixels[i] = (pixels[i] & kept_bits) | new_bits;
    }
}

void canvas_wall(struct canvas *canvas, struct box box)
{
    change(canvas, box, 0, 1);
}

void canvas_paint(struct canvas *canvas, struct box box, enum paint paint)
{
    change(canvas, box, 1, (uint8_t)(2 * paint));
}

/* The greatest number whose square is at most `square`, searched for from `near`, or -1. */
static int32_t root_near(int64_t square, int32_t near)
{
    while (near >= 0 && (int64_t)near * near > square)
        near--;
    while ((int64_t)(near + 1) * (near + 1) <= square)
        near++;
    return near;
}

void canvas_ring(struct canvas *canvas, struct cell centre, int32_t inner, int32_t outer,
                 enum paint paint)
{
    int32_t hole = -1;
    int32_t rim = 0;
    for (int32_t down = -outer; down <= outer && context_spend(canvas->context, 10); down++) {
        const int32_t row = centre.row + down;
        hole = root_near((int64_t)inner * inner - 1 - (int64_t)down * down, hole);
        rim = root_near((int64_t)outer * (outer + 1) - (int64_t)down * down, rim);
        canvas_paint(canvas, (struct box){{row, centre.col - rim}, {row, centre.col - hole - 1}},
                     paint);
        canvas_paint(canvas, (struct box){{row, centre.col + hole + 1}, {row, centre.col + rim}},
                     paint);
    }
}

void canvas_line(struct canvas *canvas, struct cell from, struct cell to, int32_t stroke,
                 int32_t dash, enum paint paint)
{
    const struct cell move = cell_minus(to, from);
    const int64_t length = MAX(abs(move.row), abs(move.col));
    for (int64_t step = 0; step < length && context_spend(canvas->context, 10);
         step += stroke / 4 + 1)
        if (!dash || step / dash % 2 == 0)
            canvas_ring(canvas,
                        (struct cell){from.row + (int32_t)(move.row * step / length),
                                      from.col + (int32_t)(move.col * step / length)},
                        0, stroke, paint);
}

void canvas_diamond(struct canvas *canvas, struct cell centre, int32_t radius, enum paint paint)
{
    for (int32_t across = 0; across <= radius; across++) {
        const struct cell reach = {radius - across, across};
        canvas_paint(canvas, (struct box){cell_minus(centre, reach), cell_plus(centre, reach)},
                     paint);
    }
}

void canvas_arrow(struct canvas *canvas, struct cell centre, int32_t radius,
                  enum direction direction, enum paint paint)
{
    const enum direction side = direction_of(!(direction & HORIZONTAL), true);
    for (int32_t back = 0; back <= 2 * radius; back++) {
        const struct cell middle = cell_step(centre, direction, radius - back);
        canvas_paint(
            canvas,
            (struct box){cell_step(middle, side, -back / 2), cell_step(middle, side, back / 2)},
            paint);
    }
}
