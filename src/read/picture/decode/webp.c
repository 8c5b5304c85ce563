/* WebP, or the first frame of an animated one, through libwebp. */
#include <webp/decode.h>
#include <webp/demux.h>

#include "read/picture/decode/decoding.h"

/* The library can be interrupted only between pieces of the file, and a few bytes may stand for all
 * of the pixels. So their number is what limits the time between two looks at the deadline. */
enum { MAX_PIXELS = 1 << 24, PIECE_SIZE = 4 << 10, MAX_CHUNKS = 1 << 16 };

/* It has no hook for memory either. These are bounds, for its rows and tables, for the pixels of
 * a lossless picture or of transparency, and for its list of chunks. */
static size_t memory_needed(const WebPBitstreamFeatures *features, size_t file_size)
{
    enum { LOSSY = 1, BYTES_A_COLUMN = 256, TABLES = 1 << 18, TABLES_A_BYTE = 8 };
    const size_t cols = (size_t)features->width;
    const bool is_streamed = features->format == LOSSY && !features->has_alpha;
    return TABLES + BYTES_A_COLUMN * cols +
           (is_streamed ? 0 : 5 * cols * (size_t)features->height + TABLES_A_BYTE * file_size);
}

static bool refuse(struct context *context)
{
    return refuse_picture(context, "WebP picture", "its data cannot be decoded");
}

static bool decode_frame(struct context *context, const WebPIterator *frame, struct image *image)
{
    const size_t pixel_bytes = image->pixel_size / 8;
    const size_t skipped =
        (size_t)frame->y_offset * image->stride + (size_t)frame->x_offset * pixel_bytes;
    const size_t size = image->stride * (size_t)image->rows;
    if (!context_fill(context, image->bytes, 0, size))
        return false;
    WebPIDecoder *decoder = WebPINewRGB(image->pixel_size == RGB ? MODE_RGB : MODE_RGBA,
                                        image->bytes + skipped, size - skipped, (int)image->stride);
    VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
    for (size_t given = 0; status == VP8_STATUS_SUSPENDED && given < frame->fragment.size &&
                           context_in_time(context);) {
        given = MIN(given + PIECE_SIZE, frame->fragment.size);
        status = WebPIUpdate(decoder, frame->fragment.bytes, given);
    }
    WebPIDelete(decoder);
    return status == VP8_STATUS_OK || refuse(context);
}

static bool orient(struct context *context, const WebPDemuxer *file, struct image *image)
{
    WebPChunkIterator chunk;
    if (!WebPDemuxGetChunk(file, "EXIF", 1, &chunk))
        return true;
    const struct slice exif = {(const char *)chunk.chunk.bytes, chunk.chunk.size};
    return orient_image(context, slice_skip(exif, slice_starts(exif, "Exif") ? 6 : 0), image);
}

static bool decode(const struct source *source, const WebPDemuxer *file, struct image **decoded)
{
    struct context *context = source->context;
    WebPIterator frame;
    WebPBitstreamFeatures features;
    if (!file || !WebPDemuxGetFrame(file, 1, &frame) ||
        WebPGetFeatures(frame.fragment.bytes, frame.fragment.size, &features) != VP8_STATUS_OK)
        return refuse(context);
    const struct picture_claim claim = {"WebP picture", WebPDemuxGetI(file, WEBP_FF_CANVAS_HEIGHT),
                                        WebPDemuxGetI(file, WEBP_FF_CANVAS_WIDTH), 0};
    if (claim.rows * claim.cols > MAX_PIXELS)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_PIXELS),
                    "A WebP picture may have %d pixels at most. Save it as a PNG or a JPEG.",
                    MAX_PIXELS);

    const size_t needed = memory_needed(&features, frame.fragment.size);
    if (!check_picture_claim(source, claim) || !account_charge(context->scratch.account, needed))
        return false;
    const bool is_whole = (uint64_t)frame.width * (uint64_t)frame.height == claim.rows * claim.cols;
    *decoded = create_image(source, claim, is_whole && !frame.has_alpha ? RGB : RGBA);
    const bool is_done = *decoded && decode_frame(context, &frame, *decoded);
    account_refund(context->scratch.account, needed);
    return is_done && orient(context, file, *decoded);
}

/* The library would list any number of them in one go. */
static bool has_few_chunks(struct context *context, struct slice file)
{
    enum { FILE_HEADER = 12, CHUNK_HEADER = 8 };
    struct slice rest = slice_skip(file, FILE_HEADER);
    int chunks = 0;
    for (; rest.size >= CHUNK_HEADER && chunks <= MAX_CHUNKS && context_spend(context, 50);
         chunks++) {
        const size_t size = load_word(rest.data) >> 32;
        rest = slice_skip(rest, CHUNK_HEADER + size + size % 2);
    }
    return chunks <= MAX_CHUNKS ||
           refuse_picture(context, "WebP picture", "it has too many chunks");
}

bool read_webp(struct source *source, struct parsed_input *parsed)
{
    const struct slice bytes = source->document.text;
    if (!has_few_chunks(source->context, bytes))
        return false;
    struct image *image = NULL;
    WebPDemuxer *file = WebPDemux(&(WebPData){(const uint8_t *)bytes.data, bytes.size});
    const bool decoded = decode(source, file, &image);
    WebPDemuxDelete(file);
    return decoded && picture_read(source->context, source->options, image, parsed);
}

bool is_webp(const struct source *source)
{
    const struct slice bytes = source->document.text;
    return slice_starts(bytes, "RIFF") && slice_starts(slice_skip(bytes, 8), "WEBP");
}
