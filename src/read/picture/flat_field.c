/* The paper's colour is a closing of a small copy: the brightest colour nearby, spread and then
 * taken back, which wipes out walls and keeps the edges of shadows. */
#include "read/picture/flat_field.h"

enum { MOST_PATCHES = 128, WINDOWS_A_SIDE = 6, SAMPLES_A_PATCH = 4 };

/* In percent of the brightest paper: how dim paper is taken to get, without a shadow and in one. */
enum { DIMMEST_LIT = 80, DIMMEST_SHADED = 20 };

/* In percent of the rough estimate. What is darker is a solid wall. */
enum { DIMMEST_NEARBY = 50 };

/* Light walls are made dark, and what is transparent becomes paper. */
static inline int lightness(struct colour colour, int channel, enum polarity polarity)
{
    const int darkness =
        polarity == DARK_WALLS ? UINT8_MAX - colour.of[channel] : colour.of[channel];
    return UINT8_MAX - (darkness * (colour.of[ALPHA] + 1) >> 8);
}

static uint8_t mean_channel(struct colour colour)
{
    return (uint8_t)((colour.of[RED] + colour.of[GREEN] + colour.of[BLUE]) / COLOUR_CHANNELS);
}

static struct colour lighter_of(struct colour a, struct colour b)
{
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        a.of[channel] = MAX(a.of[channel], b.of[channel]);
    return a;
}

static struct colour darker_of(struct colour a, struct colour b)
{
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        a.of[channel] = MIN(a.of[channel], b.of[channel]);
    return a;
}

static size_t patch_count(const struct flat_field *field)
{
    return (size_t)field->patch_rows * (size_t)field->patch_cols;
}

/* A patch keeps its lightest colour, and in its alpha how dark it gets. */
static void add_sample(struct colour *patch, struct colour sample, enum polarity polarity)
{
    struct colour light = {0};
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        light.of[channel] = (uint8_t)lightness(sample, channel, polarity);
    *patch = lighter_of(*patch, light);
    patch->of[ALPHA] = MIN(patch->of[ALPHA], mean_channel(light));
}

static bool survey_patches(struct flat_field *field)
{
    struct image_reader *reader = field->reader;
    const int32_t step = MAX(field->patch / SAMPLES_A_PATCH, 1);
    int64_t opacity = 0;
    for (size_t i = 0; context_scans(reader->context, i, patch_count(field)); i++)
        field->lightest[i] = (struct colour){{[ALPHA] = UINT8_MAX}};
    for (int32_t row = 0; row < reader->rows; row++) {
        if (row % field->patch % step)
            continue;
        const struct colour *const colours = image_read_row(reader, row);
        if (!colours)
            return false;
        struct colour *patch =
            field->lightest + (ptrdiff_t)(row / field->patch) * field->patch_cols;
        for (int32_t first = 0; first < reader->cols; first += field->patch, patch++) {
            for (int32_t col = first; col < MIN(first + field->patch, reader->cols); col += step) {
                add_sample(patch, colours[col], field->polarity);
                opacity += colours[col].of[ALPHA] - UINT8_MAX * 2 / 3;
            }
        }
    }
    field->is_see_through = opacity < 0;
    return true;
}

static void filter_line(struct colour *line, ptrdiff_t gap, int32_t count, int32_t reach,
                        bool brightens)
{
    struct colour before[MOST_PATCHES];
    for (int32_t i = 0; i < count; i++)
        before[i] = line[i * gap];
    for (int32_t i = 0; i < count; i++) {
        struct colour *const to = &line[i * gap];
        for (int32_t other = MAX(i - reach, 0); other <= MIN(i + reach, count - 1); other++)
            *to = brightens ? lighter_of(*to, before[other]) : darker_of(*to, before[other]);
    }
}

/* Gives each patch the brightest or the dimmest colour within `reach` of it. */
static void filter(struct flat_field *field, int32_t reach, bool brightens)
{
    struct context *context = field->reader->context;
    const size_t effort = (size_t)MOST_PATCHES * (size_t)(4 * reach + 4);
    for (ptrdiff_t row = 0; row < field->patch_rows && context_spend(context, effort); row++)
        filter_line(field->paper + row * field->patch_cols, 1, field->patch_cols, reach, brightens);
    for (ptrdiff_t col = 0; col < field->patch_cols && context_spend(context, effort); col++)
        filter_line(field->paper + col, field->patch_cols, field->patch_rows, reach, brightens);
}

static bool is_dimmer(struct colour paper, struct colour brightest)
{
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        if (100 * (brightest.of[channel] - paper.of[channel]) >
            (100 - DIMMEST_LIT) * largest_channel(brightest))
            return true;
    return false;
}

/* Large dim areas are paper in a shadow if walls can be seen in them, or if they fade gradually.
 * Else they are wall. */
static bool has_shadow(const struct flat_field *field, struct colour brightest)
{
    enum { LEAST_DIFFERENCE = 20, BANDS = 16, GRADUAL_BANDS = 4 };
    int dim = 0;
    int with_walls = 0;
    int in_band[BANDS + 1] = {0};
    for (size_t i = 0; context_scans(field->reader->context, i, patch_count(field)); i++) {
        const int paper = mean_channel(field->paper[i]);
        const bool is_paint =
            4 * smallest_channel(field->paper[i]) < largest_channel(field->paper[i]) &&
            !is_dimmer(grey_of(largest_channel(field->paper[i])), brightest);
        if (is_paint || !is_dimmer(field->paper[i], brightest))
            continue;
        dim++;
        with_walls += paper - field->paper[i].of[ALPHA] >= MAX(paper / 5, LEAST_DIFFERENCE);
        in_band[paper * BANDS / MAX(largest_channel(brightest), 1)]++;
    }
    int bands = 0;
    for (int band = 0; band <= BANDS && bands < GRADUAL_BANDS; band++)
        bands = 40 * in_band[band] > dim ? bands + 1 : 0;
    return 12 * with_walls > dim || bands >= GRADUAL_BANDS;
}

static void close_patches(struct flat_field *field, int32_t reach)
{
    memcpy(field->paper, field->lightest, patch_count(field) * sizeof *field->paper);
    filter(field, reach, true);
    filter(field, reach, false);
}

/* Darkness that reaches in from the rim is what the page lies on, and no wall. It gets an alpha of
 * 0. */
static void mark_background(const struct flat_field *field, struct colour *bounds)
{
    struct context *context = field->reader->context;
    const struct grid patches = {.rows = field->patch_rows, .cols = field->patch_cols};
    for (enum direction way = UP; way <= RIGHT; way++) {
        const enum direction along = (enum direction)(way ^ HORIZONTAL);
        for (struct cell first = way & FORWARD ? grid_box(&patches).first : grid_box(&patches).last;
             grid_contains(&patches, first) && context_spend(context, MOST_PATCHES);
             first = cell_step(first, along, 1)) {
            for (struct cell at = first; grid_contains(&patches, at); at = cell_step(at, way, 1)) {
                const size_t i = grid_index(&patches, at);
                if (largest_channel(field->paper[i]) >= largest_channel(bounds[i]))
                    break;
                bounds[i].of[ALPHA] = 0;
            }
        }
    }
}

/* Keeps the paper at a share of its bounds or above, so that what is darker stays wall. */
static void limit_dimming(struct flat_field *field, int percent)
{
    struct colour *const bounds = field->bounds;
    struct context *context = field->reader->context;
    for (size_t i = 0; context_scans(context, i, patch_count(field)); i++) {
        for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
            bounds[i].of[channel] = (uint8_t)(bounds[i].of[channel] * percent / 100);
        bounds[i].of[ALPHA] = UINT8_MAX;
    }
    if (field->has_shadow)
        mark_background(field, bounds);
    for (size_t i = 0; context_scans(context, i, patch_count(field)); i++)
        if (bounds[i].of[ALPHA])
            field->paper[i] = lighter_of(field->paper[i], bounds[i]);

    /* So that a patch on the edge of a shadow goes by its dim side. */
    filter(field, 1, false);
}

static int32_t widest_reach(const struct flat_field *field)
{
    return MIN(field->patch_rows, field->patch_cols) / WINDOWS_A_SIDE / 2 + 1;
}

bool flat_field_init(struct image_reader *reader, enum polarity polarity, struct flat_field *field)
{
    struct context *context = reader->context;
    const int32_t patch = (MAX(reader->rows, reader->cols) + MOST_PATCHES - 1) / MOST_PATCHES;
    *field = (struct flat_field){.reader = reader,
                                 .polarity = polarity,
                                 .patch = patch,
                                 .patch_rows = (reader->rows + patch - 1) / patch,
                                 .patch_cols = (reader->cols + patch - 1) / patch};
    const size_t count = patch_count(field);
    field->lightest =
        arena_take(&context->scratch, 3 * count + (size_t)reader->cols + COLOURS_AT_ONCE,
                   sizeof(struct colour));
    if (!field->lightest || !survey_patches(field))
        return false;
    field->paper = field->lightest + count;
    field->bounds = field->paper + count;
    field->shades = field->bounds + count;
    close_patches(field, widest_reach(field));

    struct colour brightest = {0};
    for (size_t i = 0; context_scans(context, i, count); i++)
        brightest = lighter_of(brightest, field->paper[i]);
    field->has_shadow = has_shadow(field, brightest);
    field->least_range = largest_channel(brightest) / 3 + 1;
    for (size_t i = 0; context_scans(context, i, count); i++)
        field->bounds[i] = brightest;
    limit_dimming(field, field->has_shadow ? DIMMEST_SHADED : DIMMEST_LIT);
    return !context->is_late;
}

void flat_field_refine(struct flat_field *field, int32_t width)
{
    memcpy(field->bounds, field->paper, patch_count(field) * sizeof *field->paper);
    close_patches(field, MIN(width / 2 / field->patch + 1, widest_reach(field)));
    limit_dimming(field, DIMMEST_NEARBY);
}

/* Four pixels, whole or as every second channel. */
typedef uint32_t four_pixels __attribute__((vector_size(COLOURS_AT_ONCE * sizeof(struct colour))));
typedef uint16_t half_channels __attribute__((vector_size(sizeof(four_pixels))));

/* How much darker than the paper the low bytes are, given their darkness as `lightness` has it. */
static inline four_pixels shade_low_bytes(four_pixels darkness, four_pixels opacity,
                                          four_pixels paper, uint16_t scale)
{
    const half_channels seen = ((half_channels)darkness & UINT8_MAX) * (half_channels)opacity >> 8;
    const half_channels darker = ((half_channels)paper & UINT8_MAX) + seen - UINT8_MAX;
    return (four_pixels)((darker & ((darker >> 15) - 1)) * scale >> 8);
}

const struct colour *flat_field_row(struct flat_field *field, int32_t row)
{
    const struct colour *const colours = image_read_row(field->reader, row);
    const int32_t cols = colours ? field->reader->cols : 0;
    const uint32_t flip = field->polarity == DARK_WALLS ? UINT32_MAX : 0;
    struct colour *const shades = field->shades;
    const struct colour *patch = field->paper + (ptrdiff_t)(row / field->patch) * field->patch_cols;
    for (int32_t first = 0; first < cols; first += field->patch, patch++) {
        uint32_t word = 0;
        memcpy(&word, patch, sizeof word);
        const four_pixels paper = {word, word, word, word};
        const uint16_t scale =
            (uint16_t)(UINT16_MAX / MAX(largest_channel(*patch), field->least_range));
        for (int32_t col = first, end = MIN(first + field->patch, cols); col < end;
             col += COLOURS_AT_ONCE) {
            four_pixels pixels;
            memcpy(&pixels, colours + col, sizeof pixels);
            const four_pixels alpha = (pixels >> 24) + 1;
            const four_pixels opacity = alpha | alpha << 16;
            pixels ^= flip;
            pixels = shade_low_bytes(pixels, opacity, paper, scale) |
                     shade_low_bytes(pixels >> 8, opacity, paper >> 8, scale) << 8;
            memcpy(shades + col, &pixels, sizeof pixels);
        }
    }
    return colours ? shades : NULL;
}
