/* JPEG, through libjpeg. Its pixels are taken as they are stored, whatever Exif says of turning. */
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "read/picture/decode/decoding.h"

/* Huffman's coding spends a bit or more on each block of 8 x 8 samples. Arithmetic coding may spend
 * nothing, and makes up what is missing, so only this many blocks are taken on trust. */
enum { BLOCKS_ON_TRUST = 1 << 18 };

/* Each scan is a pass over the blocks, and may take just a few bytes. Encoders make about ten. */
enum { MAX_PASSES = 32 };

struct decoder {
    struct jpeg_decompress_struct jpeg; /* first, so that it is its decoder */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    struct context *context;
    size_t charged;
    uint64_t max_scans;
};

static void fail(j_common_ptr jpeg)
{
    struct decoder *decoder = (struct decoder *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_IMAGE_TOO_BIG)
        refuse_picture_side(decoder->context, decoder->jpeg.image_height, decoder->jpeg.image_width,
                            JPEG_MAX_DIMENSION);
    else
        refuse_picture(decoder->context, "JPEG", message);
    longjmp(decoder->failure, 1);
}

/* The library calls missing data a warning, and paints it grey. That would be a wrong maze. */
static void take_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM)
        fail(jpeg);
}

static void watch_progress(j_common_ptr jpeg)
{
    struct decoder *decoder = (struct decoder *)jpeg;
    if ((uint64_t)decoder->jpeg.input_scan_number > decoder->max_scans) {
        refuse_picture(decoder->context, "JPEG", "it has far more scans than data");
        longjmp(decoder->failure, 1);
    }
    if (!context_spend(decoder->context, 10 * (size_t)decoder->jpeg.image_width + 100))
        longjmp(decoder->failure, 1);
}

static bool check_claim(const struct source *source, struct decoder *decoder)
{
    const struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    uint64_t blocks = 0;
    for (int i = 0; i < jpeg->num_components; i++)
        blocks +=
            (uint64_t)jpeg->comp_info[i].width_in_blocks * jpeg->comp_info[i].height_in_blocks;
    const uint64_t credible = BLOCKS_ON_TRUST + 8 * source->document.text.size;
    decoder->max_scans = MAX_PASSES * credible / MAX(blocks, 1);
    return pixels_check_claim(source,
                              (struct picture_claim){"JPEG", jpeg->image_height, jpeg->image_width,
                                                     (blocks - MIN(blocks, BLOCKS_ON_TRUST)) / 8});
}

/* The library has no hook for memory, so what it will take is worked out beforehand. */
static size_t memory_needed(struct jpeg_decompress_struct *jpeg)
{
    enum { BUFFERED_ROWS = 64, TABLES = 1 << 16, PADDING = 4 /* blocks */ };
    size_t size = TABLES + (size_t)BUFFERED_ROWS * jpeg->image_width * (size_t)jpeg->num_components;
    for (int i = 0; jpeg_has_multiple_scans(jpeg) && i < jpeg->num_components; i++)
        size += sizeof(JBLOCK) * (jpeg->comp_info[i].width_in_blocks + PADDING) *
                (jpeg->comp_info[i].height_in_blocks + PADDING);
    return size;
}

/* Adobe's files, which are all that have inks, store them inverted. */
static void convert_inks(const uint8_t *inks, size_t count, uint8_t *levels)
{
    for (; count > 0; count--, inks += 4)
        *levels++ = (uint8_t)(brightness(inks[0], inks[1], inks[2], 255) * inks[3] / 255);
}

static bool decode(const struct source *source, struct decoder *decoder,
                   struct parsed_input *parsed)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    struct arena *scratch = &decoder->context->scratch;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)source->document.text.data,
                 source->document.text.size);
    jpeg_read_header(jpeg, TRUE);

    /* The largest part comes first, so that the wait for it holds nothing. */
    const size_t needed = memory_needed(jpeg);
    if (!check_claim(source, decoder) || !account_charge(scratch->account, needed))
        return false;
    decoder->charged = needed;
    struct pixels pixels;
    if (!pixels_begin(source, jpeg->image_height, jpeg->image_width, parsed, &pixels))
        return false;

    const bool has_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_GRAYSCALE;
    JSAMPROW samples = has_inks ? arena_take(scratch, jpeg->image_width, 4) : pixels.row;
    if (!samples)
        return false;
    jpeg_start_decompress(jpeg);
    for (struct cell first = {0}; first.row < (int32_t)jpeg->image_height; first.row++) {
        jpeg_read_scanlines(jpeg, &samples, 1);
        if (has_inks)
            convert_inks(samples, jpeg->image_width, pixels.row);
        if (!pixels_add_row(&pixels, first, 1, jpeg->image_width))
            return false;
    }
    return pixels_end(&pixels);
}

static bool try_to_decode(const struct source *source, struct decoder *decoder,
                          struct parsed_input *parsed)
{
    if (setjmp(decoder->failure))
        return false;
    return decode(source, decoder, parsed);
}

bool read_jpeg(struct source *source, struct parsed_input *parsed)
{
    struct decoder decoder = {.context = source->context,
                              .progress.progress_monitor = watch_progress};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = fail;
    decoder.errors.emit_message = take_message;

    const bool decoded = try_to_decode(source, &decoder, parsed);
    jpeg_destroy_decompress(&decoder.jpeg);
    account_refund(source->context->scratch.account, decoder.charged);
    return decoded;
}

bool is_jpeg(const struct source *source)
{
    return slice_starts(source->document.text, "\xff\xd8\xff");
}
