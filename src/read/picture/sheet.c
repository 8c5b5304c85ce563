#include "read/picture/sheet.h"

#include "raster/closing.h"
#include "raster/region.h"

/* In percent of the whitest paper. Wood and cloth are darker in some channel. */
enum { DIMMEST_SHEET = 60 };

/* As parts of the picture's shorter side: the widest wall on the sheet, and its blurred edge. */
enum { WIDEST_WALL = 16, BLURRED_EDGE = 400 };

/* White lettering beside the sheet is smaller than this part of its largest piece of paper. */
enum { LEAST_PIECE = 16 };

static uint8_t least_whiteness(const struct flat_field *field)
{
    int whitest = 0;
    for (int32_t i = 0; i < field->patch_rows * field->patch_cols; i++)
        whitest = MAX(whitest, smallest_channel(field->paper[i]));
    return (uint8_t)(whitest * DIMMEST_SHEET / 100);
}

/* Whether an eighth of the rim shows no paper. It also finds the paper's mean colour. */
static bool has_dark_rim(const struct flat_field *field, uint8_t least, struct colour *paper)
{
    const struct grid patches = {.rows = field->patch_rows, .cols = field->patch_cols};
    const struct box off_rim = box_grown(grid_box(&patches), -1);
    int32_t dark = 0;
    int32_t light = 0;
    int32_t sums[COLOUR_CHANNELS] = {0};
    for (size_t i = 0; context_scans(field->reader->context, i, (size_t)grid_area(&patches)); i++) {
        const bool is_light = smallest_channel(field->lightest[i]) >= least;
        dark += !is_light && !box_contains(off_rim, grid_cell(&patches, i));
        light += is_light;
        for (int channel = 0; is_light && channel < COLOUR_CHANNELS; channel++)
            sums[channel] += field->lightest[i].of[channel];
    }
    *paper = grey_of(0);
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        paper->of[channel] = (uint8_t)(sums[channel] / MAX(light, 1));
    return 4 * dark >= patches.rows + patches.cols;
}

/* Whether paper mostly ends at a step. Where it fades into a shadow, there is no sheet. */
static bool has_sharp_edge(const struct flat_field *field, uint8_t least)
{
    const struct grid patches = {.rows = field->patch_rows, .cols = field->patch_cols};
    int32_t edges = 0;
    int32_t steps = 0;
    for (size_t i = 0; context_scans(field->reader->context, i, (size_t)grid_area(&patches)); i++) {
        for (enum direction way = UP; way <= RIGHT; way++) {
            const struct cell beyond = cell_step(grid_cell(&patches, i), way, 2);
            if (!grid_contains(&patches, beyond))
                continue;
            const int here = smallest_channel(field->lightest[i]);
            const int there = smallest_channel(field->lightest[grid_index(&patches, beyond)]);
            edges += here >= least && there < least;
            steps += here >= least && there < least && 3 * (here - there) >= least;
        }
    }
    return 3 * steps > 2 * edges;
}

static bool cut_paper(struct image_reader *reader, uint8_t least, struct grid *paper)
{
    for (struct cell at = {0}; at.row < paper->rows; at.row++) {
        const struct colour *const colours = image_read_row(reader, at.row);
        if (!colours)
            return false;
        uint8_t *const bits = grid_row(paper, at.row);
        for (at.col = 0; at.col < paper->cols; at.col++)
            bits[at.col / 8] |=
                (uint8_t)((smallest_channel(colours[at.col]) >= least) << at.col % 8);
    }
    return true;
}

bool sheet_find(const struct flat_field *field, struct image_reader *cropped)
{
    struct image_reader *reader = field->reader;
    struct context *context = reader->context;
    if (!image_reader_init(context, reader->image, cropped))
        return false;
    const uint8_t least = least_whiteness(field);
    const int32_t side = MIN(reader->rows, reader->cols);
    if (!has_dark_rim(field, least, &cropped->blank) || !has_sharp_edge(field, least))
        return true;

    struct grid sheet;
    struct region largest;
    if (!grid_create(&context->scratch, reader->rows, reader->cols, &sheet) ||
        !cut_paper(reader, least, &sheet) || !mask_find_largest(context, &sheet, &largest.area) ||
        !mask_drop_smaller(context, &sheet, largest.area / LEAST_PIECE, 0) ||
        !mask_wrap(context, &sheet, side / WIDEST_WALL) ||
        !mask_keep_largest(context, &sheet, BY_SIDES, &largest) ||
        !mask_erode(context, &sheet, side / BLURRED_EDGE + 1))
        return false;
    if (10 * largest.area < 9 * grid_area(&sheet))
        cropped->sheet = sheet;
    return true;
}
