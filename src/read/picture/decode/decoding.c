#include "read/picture/decode/decoding.h"

bool refuse_picture_side(struct context *context, uint64_t rows, uint64_t cols, int limit)
{
    return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = limit),
                "The picture has %llu rows of %llu pixels, but a side may have %d at most. Scale "
                "it down, or send the maze as text.",
                (unsigned long long)rows, (unsigned long long)cols, limit);
}

bool check_picture_claim(const struct source *source, struct picture_claim claim)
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
                binary_advice(&context->report));
}

struct image *create_image(const struct source *source, struct picture_claim claim,
                           enum pixel_size pixel_size)
{
    struct context *context = source->context;
    struct arena *arena = source->options->keeps_image ? &context->arena : &context->scratch;
    struct image *image = arena_take(arena, 1, sizeof *image);
    if (!image)
        return NULL;
    *image = (struct image){.rows = (int32_t)claim.rows,
                            .cols = (int32_t)claim.cols,
                            .pixel_size = pixel_size,
                            .stride = (claim.cols * pixel_size + 7) / 8};
    for (int i = 0; i < PALETTE_SIZE; i++)
        image->palette[i] = grey_of((uint8_t)i);
    image->bytes = arena_take(arena, claim.rows, image->stride);
    return image->bytes ? image : NULL;
}

bool refuse_picture(struct context *context, const char *kind, const char *fault)
{
    struct report *report = &context->report;
    if (context->is_late || context->arena.account->refusal || report->error.code)
        return false;
    return FAIL(report, CAUSE(BAD_ENCODING), "The %s is broken or cut short: %s. Save it again%s.",
                kind, excerpt(slice_of(fault)).text, binary_advice(report));
}
