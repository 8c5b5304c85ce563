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
        const GifColorType colour =
            i < colours->ColorCount ? colours->Colors[i] : (GifColorType){0};
        image->palette[i] = (struct colour){
            {colour.Red, colour.Green, colour.Blue, i == decoder->transparent ? 0 : UINT8_MAX}};
    }
    *decoded = image;
    return context_fill(source->context, image->bytes,
                        decoder->transparent < 0 ? gif->SBackGroundColor : decoder->transparent,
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
