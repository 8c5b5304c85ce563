#include "read/picture/decode/decoding.h"

enum { DEFAULT_THRESHOLD = 128, DARKEST_GREY = 32, LIGHTEST_GREY = 223, MOST_GREY_PERCENT = 2 };
enum { LEAST_PAGE_SIDE = 32 };

bool refuse_picture_side(struct context *context, uint64_t rows, uint64_t cols, int limit)
{
    return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = limit),
                "The picture has %llu rows of %llu pixels, but a side may have %d at most. Scale "
                "it down, or send the maze as text.",
                (unsigned long long)rows, (unsigned long long)cols, limit);
}

bool pixels_check_claim(const struct source *source, struct picture_claim claim)
{
    struct context *context = source->context;
    const unsigned long long rows = claim.rows;
    const unsigned long long cols = claim.cols;
    if (rows == 0 || cols == 0)
        return refuse_picture(context, claim.kind, "it has no pixels");
    if (cols > MAX_CELLS / rows)
        return FAIL(
            &context->report, CAUSE(TOO_LARGE, .limit = MAX_CELLS),
            "The picture has %llu rows of %llu pixels, but %d pixels is the most. Scale it down.",
            rows, cols, MAX_CELLS);
    if (MAX(rows, cols) > MAX_PICTURE_SIDE)
        return refuse_picture_side(context, rows, cols, MAX_PICTURE_SIDE);
    return source->document.text.size >= claim.least_bytes ||
           FAIL(&context->report, CAUSE(BAD_ENCODING),
                "The %s is broken or cut short: %zu bytes are too few for its %llu rows of %llu "
                "pixels. Save it again as a PNG%s.",
                claim.kind, source->document.text.size, rows, cols,
                by_channel(&context->report, ", and send it with curl --data-binary, not -d", ""));
}

bool pixels_begin(const struct source *source, uint64_t rows, uint64_t cols,
                  struct parsed_input *parsed, struct pixels *pixels)
{
    struct context *context = source->context;
    const struct optional_int threshold = source->options->threshold;
    *pixels = (struct pixels){source, parsed,
                              (uint8_t)(threshold.is_set ? threshold.value : DEFAULT_THRESHOLD),
                              arena_take(&context->scratch, cols, 1), 0};
    parsed->maze = maze_create(&context->arena, (int32_t)rows, (int32_t)cols);
    parsed->cannot_be_marked = true;
    if (!parsed->maze)
        return false;
    parsed->maze->unit = UNIT_PIXEL;
    return pixels->row;
}

static bool is_grey(uint8_t level)
{
    return level >= DARKEST_GREY && level <= LIGHTEST_GREY;
}

static bool is_floor(const struct pixels *pixels, uint8_t level)
{
    return (level >= pixels->threshold) != pixels->source->options->invert;
}

bool pixels_add_row(struct pixels *pixels, struct cell first, int32_t step, size_t count)
{
    struct context *context = pixels->source->context;
    uint8_t *const bits = grid_row(&pixels->parsed->maze->grid, first.row);
    const struct pixels copy = *pixels;
    int64_t greys = 0;
    for (size_t i = 0; context_scans(context, i, count); i++) {
        const size_t col = (size_t)first.col + i * (size_t)step;
        greys += is_grey(copy.row[i]);
        bits[col / 8] |= (uint8_t)(is_floor(&copy, copy.row[i]) << col % 8);
    }
    pixels->greys += greys;
    return context_spend(context, 4 * count + 20);
}

/* Reverses the bits within each byte. */
static uint64_t mirror_bytes(uint64_t word)
{
    word = (word >> 4 & 0x0f0f0f0f0f0f0f0f) | (word & 0x0f0f0f0f0f0f0f0f) << 4;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    return (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
}

bool pixels_add_bits(struct pixels *pixels, int32_t row, const uint8_t *bits,
                     const uint8_t levels[2])
{
    const struct grid *grid = &pixels->parsed->maze->grid;
    uint8_t *const to = grid_row(grid, row);
    const uint64_t if_clear = is_floor(pixels, levels[0]) ? UINT64_MAX : 0;
    const uint64_t if_set = is_floor(pixels, levels[1]) ? UINT64_MAX : 0;
    const size_t size = ((size_t)grid->cols + 7) / 8;
    memcpy(to, bits, size);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        const uint64_t word = mirror_bytes(load_word(to + at));
        store_word(to + at, (word & if_set) | (~word & if_clear));
    }
    /* The last word ran past the row, into what is not read yet. */
    to[grid->cols / 8] &= (uint8_t)((1 << grid->cols % 8) - 1);
    store_word(to + grid->stride, 0);

    for (int32_t col = 0; (is_grey(levels[0]) || is_grey(levels[1])) && col < grid->cols; col++)
        pixels->greys += is_grey(levels[bits[col / 8] >> (7 - col % 8) & 1]);
    return context_spend(pixels->source->context, 10 * size + 20);
}

/* The smallest box round all walls. */
static struct box find_frame(struct context *context, const struct grid *grid)
{
    struct box frame = EMPTY_BOX;
    for (int32_t row = 0; row < grid->rows && context_spend(context, (size_t)grid->stride + 5);
         row++) {
        const uint8_t *const bits = grid_row(grid, row);
        struct cell left = {row, 0};
        struct cell right = {row, grid->cols - 1};
        while (grid_is_floor(grid, left))
            left.col += bits[left.col / 8] == UINT8_MAX ? 8 : 1;
        if (left.col == grid->cols)
            continue;
        while (grid_is_floor(grid, right))
            right.col -= bits[right.col / 8] == UINT8_MAX ? right.col % 8 + 1 : 1;
        box_include(&frame, left);
        box_include(&frame, right);
    }
    return frame;
}

static double wall_share_of_edge(const struct grid *grid, struct box box)
{
    int64_t edge = 0;
    int64_t walls = 0;
    for (struct cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        const bool is_end = cell.row == box.first.row || cell.row == box.last.row;
        const int32_t step = is_end ? 1 : MAX(box.last.col - box.first.col, 1);
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col += step, edge++)
            walls += !grid_is_floor(grid, cell);
    }
    return (double)walls / (double)MAX(edge, 1);
}

/* A blank rim round many walls is a maze on a page, whose frame a speck or a title has spoilt. */
static bool has_blank_rim(struct context *context, const struct grid *grid)
{
    const double wall_share = 1 - (double)grid_count_floor(context, grid) / (double)grid_area(grid);
    return MIN(grid->rows, grid->cols) >= LEAST_PAGE_SIDE && wall_share > 0.04 &&
           wall_share_of_edge(grid, grid_box(grid)) < wall_share / 4;
}

static void wall_up_margin(struct grid *grid, struct box frame)
{
    for (int32_t row = 0; row < grid->rows; row++) {
        uint8_t *const bits = grid_row(grid, row);
        const int32_t end = frame.last.col + 1;
        if (row < frame.first.row || row > frame.last.row) {
            memset(bits, 0, (size_t)grid->stride);
            continue;
        }
        memset(bits, 0, (size_t)frame.first.col / 8);
        bits[frame.first.col / 8] &= (uint8_t)(UINT8_MAX << frame.first.col % 8);
        bits[end / 8] &= (uint8_t)((1 << end % 8) - 1);
        memset(bits + end / 8 + 1, 0, (size_t)(grid->stride - end / 8 - 1));
    }
}

bool pixels_end(const struct pixels *pixels)
{
    struct context *context = pixels->source->context;
    struct maze *maze = pixels->parsed->maze;
    const int64_t area = grid_area(&maze->grid);
    if (100 * pixels->greys > MOST_GREY_PERCENT * area &&
        !pixels->source->options->threshold.is_set)
        report_warning(
            &context->report, WARNING_ASSUMED,
            "%lld%% of the pixels are grey. Those with a brightness below %d of 255 were read as "
            "dark. `threshold=%d` confirms this, and a higher one makes more of them dark.",
            (long long)(100 * pixels->greys / area), DEFAULT_THRESHOLD, DEFAULT_THRESHOLD);

    const struct box frame = find_frame(context, &maze->grid);
    pixels->parsed->is_on_page = wall_share_of_edge(&maze->grid, frame) >= 0.75;
    if (pixels->parsed->is_on_page) {
        maze->frame = frame;
        wall_up_margin(&maze->grid, frame);
    } else if (has_blank_rim(context, &maze->grid)) {
        report_warning(&context->report, WARNING_ASSUMED,
                       "The rim of the picture is blank, and was read as floor, so a route may go "
                       "round the outside. "
                       "If this is a maze on a page, crop the picture to the maze's outer wall.");
    }
    return !context->is_late;
}

bool refuse_picture(struct context *context, const char *kind, const char *fault)
{
    struct report *report = &context->report;
    if (context->is_late || context->arena.account->refusal || report->error.code)
        return false;
    return FAIL(report, CAUSE(BAD_ENCODING), "The %s is broken or cut short: %s. Save it again%s.",
                kind, excerpt(slice_of(fault)).text,
                by_channel(report, ", and send it with curl --data-binary, not -d", ""));
}
