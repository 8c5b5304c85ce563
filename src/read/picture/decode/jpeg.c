/* JPEG, through libjpeg. */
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
    struct slice exif;
    bool has_ended; /* without its end mark */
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
    struct decoder *decoder = (struct decoder *)jpeg;
    switch (jpeg->err->msg_code) {
    case JWRN_EXTRANEOUS_DATA:
    case JWRN_JFIF_MAJOR:
    case JWRN_ADOBE_XFORM:
    case JWRN_NOT_SEQUENTIAL:
        break;
    case JWRN_JPEG_EOF: /* Huffman's decoder warns again if more than the end mark is missing */
        decoder->has_ended = true;
        if (decoder->jpeg.arith_code || !decoder->jpeg.input_scan_number)
            fail(jpeg);
        break;
    default:
        if (level < 0)
            fail(jpeg);
    }
}

/* Whether all scans have come, if there are several. */
static bool has_every_coefficient(const struct jpeg_decompress_struct *jpeg)
{
    for (int i = 0; i < jpeg->num_components; i++) {
        if (!jpeg->comp_info[i].quant_table)
            return false;
        for (int at = 0; jpeg->progressive_mode && at < DCTSIZE2; at++)
            if (jpeg->coef_bits[i][at])
                return false;
    }
    return true;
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

/* The library would copy every such segment, so this takes the first where it lies. */
static boolean note_exif(j_decompress_ptr jpeg)
{
    enum { LENGTH_SIZE = 2, SIGNATURE_SIZE = 6 };
    struct decoder *decoder = (struct decoder *)jpeg;
    const struct slice rest = {(const char *)jpeg->src->next_input_byte,
                               jpeg->src->bytes_in_buffer};
    const size_t length = rest.size < LENGTH_SIZE
                              ? LENGTH_SIZE
                              : (size_t)((uint8_t)rest.data[0] << 8 | (uint8_t)rest.data[1]);
    const struct slice segment = slice_skip(slice_head(rest, length), LENGTH_SIZE);
    if (!decoder->exif.size && slice_starts(segment, "Exif"))
        decoder->exif = slice_skip(segment, SIGNATURE_SIZE);
    jpeg->src->skip_input_data(jpeg, (long)MAX(length, LENGTH_SIZE));
    return TRUE;
}

static struct picture_claim claim_of(const struct source *source, struct decoder *decoder)
{
    const struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    uint64_t blocks = 0;
    for (int i = 0; i < jpeg->num_components; i++)
        blocks +=
            (uint64_t)jpeg->comp_info[i].width_in_blocks * jpeg->comp_info[i].height_in_blocks;
    const uint64_t credible = BLOCKS_ON_TRUST + 8 * source->document.text.size;
    decoder->max_scans = MAX_PASSES * credible / MAX(blocks, 1);
    return (struct picture_claim){"JPEG", jpeg->image_height, jpeg->image_width,
                                  (blocks - MIN(blocks, BLOCKS_ON_TRUST)) / 8};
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
static void convert_inks(const uint8_t *inks, size_t count, uint8_t *to)
{
    for (; count > 0; count--, inks += 4)
        for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
            *to++ = (uint8_t)(inks[channel] * inks[3] / 255);
}

static bool decode_rows(struct decoder *decoder, struct image *image)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    JSAMPROW inks = NULL;
    if (jpeg->out_color_space == JCS_CMYK &&
        !(inks = arena_take(&decoder->context->scratch, jpeg->image_width, 4)))
        return false;
    jpeg_start_decompress(jpeg);
    if (decoder->has_ended && !has_every_coefficient(jpeg))
        return refuse_picture(decoder->context, "JPEG", "its last scans are missing");
    for (int32_t row = 0; row < image->rows; row++) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){inks ? inks : image_bytes(image, row)}, 1);
        if (inks)
            convert_inks(inks, jpeg->image_width, image_bytes(image, row));
    }
    return true;
}

static struct image *decode(const struct source *source, struct decoder *decoder)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)source->document.text.data,
                 source->document.text.size);
    jpeg_set_marker_processor(jpeg, JPEG_APP0 + 1, note_exif);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space == JCS_UNKNOWN)
        ERREXIT(jpeg, JERR_CONVERSION_NOTIMPL);

    const struct picture_claim claim = claim_of(source, decoder);
    const size_t needed = memory_needed(jpeg);
    if (!check_picture_claim(source, claim) ||
        !account_charge(decoder->context->scratch.account, needed))
        return NULL;
    decoder->charged = needed;
    struct image *image = create_image(source, claim, jpeg->num_components == 1 ? INDEXED : RGB);
    return image && orient_image(decoder->context, decoder->exif, image) &&
                   decode_rows(decoder, image)
               ? image
               : NULL;
}

static struct image *try_to_decode(const struct source *source, struct decoder *decoder)
{
    if (setjmp(decoder->failure))
        return NULL;
    return decode(source, decoder);
}

bool read_jpeg(struct source *source, struct parsed_input *parsed)
{
    struct decoder decoder = {.context = source->context,
                              .progress.progress_monitor = watch_progress};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = fail;
    decoder.errors.emit_message = take_message;

    const struct image *image = try_to_decode(source, &decoder);
    jpeg_destroy_decompress(&decoder.jpeg);
    account_refund(source->context->scratch.account, decoder.charged);
    return image && picture_read(source->context, source->options, image, parsed);
}

bool is_jpeg(const struct source *source)
{
    return slice_starts(source->document.text, "\xff\xd8\xff");
}
