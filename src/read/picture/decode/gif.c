/* The first frame of a GIF, through giflib. */
#include <gif_lib.h>

#include "read/picture/decode/decoding.h"

/* A code of 12 bits stands for 4096 pixels at most. */
enum { MAX_PIXELS_A_BYTE = 4096, LIBRARY_MEMORY = 64 << 10 };

struct decoder {
    struct context *context;
    struct slice rest;
    GifFileType *gif;
    int transparent; /* a place in the palette, or NO_TRANSPARENT_COLOR */
};

static int supply(GifFileType *gif, GifByteType *to, int wanted)
{
    struct decoder *decoder = gif->UserData;
    const struct slice bytes = slice_head(decoder->rest, (size_t)wanted);
    if (!context_spend(decoder->context, 10 * bytes.size + 20))
        return 0;
    memcpy(to, bytes.data, bytes.size);
    decoder->rest = slice_skip(decoder->rest, bytes.size);
    return (int)bytes.size;
}

static bool refuse(struct context *context, int error)
{
    const char *const fault = GifErrorString(error);
    return refuse_picture(context, "GIF",
                          fault && error != D_GIF_ERR_READ_FAILED ? fault : "it ends too early");
}

static bool take_extension(struct decoder *decoder)
{
    int code = 0;
    GifByteType *block = NULL;
    GraphicsControlBlock control;
    if (!DGifGetExtension(decoder->gif, &code, &block))
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE &&
        DGifExtensionToGCB(block[0], block + 1, &control))
        decoder->transparent = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(decoder->gif, &block))
            return false;
    return true;
}

static bool find_frame(struct decoder *decoder)
{
    for (GifRecordType type; DGifGetRecordType(decoder->gif, &type);) {
        if (type == IMAGE_DESC_RECORD_TYPE)
            return DGifGetImageDesc(decoder->gif);
        if (type != EXTENSION_RECORD_TYPE || !take_extension(decoder))
            break;
    }
    return false;
}

static bool decode_rows(struct decoder *decoder, struct image *image)
{
    static const struct pass {
        int32_t first;
        int32_t step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}}, plain = {0, 1};
    const GifImageDesc *frame = &decoder->gif->Image;
    for (size_t i = 0; i < (frame->Interlace ? COUNT_OF(passes) : 1); i++) {
        const struct pass pass = frame->Interlace ? passes[i] : plain;
        for (int32_t row = pass.first; row < frame->Height; row += pass.step)
            if (!context_spend(decoder->context, 5 * (size_t)frame->Width + 20) ||
                !DGifGetLine(decoder->gif, image_bytes(image, frame->Top + row) + frame->Left,
                             frame->Width))
                return refuse(decoder->context, decoder->gif->Error);
    }
    return true;
}

static struct colour colour_of(const ColorMapObject *colours, int index)
{
    const GifColorType colour =
        index < colours->ColorCount ? colours->Colors[index] : (GifColorType){0};
    return (struct colour){{colour.Red, colour.Green, colour.Blue, UINT8_MAX}};
}

/* What lies round the frame has one of the file's colours, which the frame's own need not hold. */
static int place_background(const struct decoder *decoder, int colour_count, struct image *image)
{
    const GifFileType *gif = decoder->gif;
    if (decoder->transparent >= 0)
        return decoder->transparent;
    const struct colour wanted =
        gif->SColorMap ? colour_of(gif->SColorMap, gif->SBackGroundColor) : grey_of(UINT8_MAX);
    if (colour_count < PALETTE_SIZE)
        image->palette[PALETTE_SIZE - 1] = wanted;
    int nearest = 0;
    for (int i = 1; i < PALETTE_SIZE; i++)
        if (colour_distance(image->palette[i], wanted) <
            colour_distance(image->palette[nearest], wanted))
            nearest = i;
    return nearest;
}

static bool decode(const struct source *source, struct decoder *decoder, struct image **decoded)
{
    const GifFileType *gif = decoder->gif;
    const GifImageDesc *frame = &gif->Image;
    if (!find_frame(decoder))
        return refuse(source->context, gif->Error);
    const ColorMapObject *colours = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!colours || !frame->Width || !frame->Height)
        return refuse_picture(source->context, "GIF", "it has no colours, or no pixels");

    struct picture_claim claim = {"GIF", (uint64_t)MAX(gif->SHeight, frame->Top + frame->Height),
                                  (uint64_t)MAX(gif->SWidth, frame->Left + frame->Width), 0};
    claim.least_bytes = claim.rows * claim.cols / MAX_PIXELS_A_BYTE;
    struct image *image =
        check_picture_claim(source, claim) ? create_image(source, claim, INDEXED) : NULL;
    if (!image)
        return false;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        image->palette[i] = colour_of(colours, i);
        image->palette[i].of[ALPHA] = i == decoder->transparent ? 0 : UINT8_MAX;
    }
    *decoded = image;
    return context_fill(source->context, image->bytes,
                        place_background(decoder, colours->ColorCount, image),
                        image->stride * claim.rows) &&
           decode_rows(decoder, image);
}

bool read_gif(struct source *source, struct parsed_input *parsed)
{
    struct context *context = source->context;
    struct decoder decoder = {context, source->document.text, NULL, NO_TRANSPARENT_COLOR};
    if (!account_charge(context->scratch.account, LIBRARY_MEMORY))
        return false;
    int error = 0;
    struct image *image = NULL;
    decoder.gif = DGifOpen(&decoder, supply, &error);
    const bool decoded = decoder.gif ? decode(source, &decoder, &image) : refuse(context, error);
    DGifCloseFile(decoder.gif, &error);
    account_refund(context->scratch.account, LIBRARY_MEMORY);
    return decoded && picture_read(context, source->options, image, parsed);
}

bool is_gif(const struct source *source)
{
    return slice_starts(source->document.text, "GIF87a") ||
           slice_starts(source->document.text, "GIF89a");
}
