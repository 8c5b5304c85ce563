/* The orientation in Exif data, through libexif. */
#include "read/picture/decode/decoding.h"

/* It comes last, as it defines MIN and MAX anew. */
#include <libexif/exif-data.h>

/* The library reads no more than a JPEG's segment holds. Its tags may all point to the same bytes,
 * and it copies them for each. */
enum { MOST_BYTES = 0xfffe, MOST_MEMORY = 4 << 20 };

static const char signature[] = {'E', 'x', 'i', 'f', 0, 0};

static unsigned find_orientation(ExifData *data, const uint8_t *bytes, size_t size)
{
    exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data, bytes, (unsigned)size);
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    return entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)
               ? exif_get_short(entry->data, exif_data_get_byte_order(data))
               : 0;
}

/* The library's hooks for memory take no argument of ours. */
static _Thread_local struct {
    struct arena *arena;
    size_t left;
    bool was_refused;
} lender;

/* Each piece has its size before it. */
static void *allocate(ExifLong size)
{
    if (size + sizeof(max_align_t) > lender.left)
        return NULL;
    lender.left -= size + sizeof(max_align_t);
    char *const piece = arena_take_zeroed(lender.arena, size + sizeof(max_align_t), 1);
    lender.was_refused |= !piece;
    return piece ? (char *)memcpy(piece, &size, sizeof size) + sizeof(max_align_t) : NULL;
}

static void *reallocate(void *piece, ExifLong size)
{
    ExifLong old_size = 0;
    if (piece)
        memcpy(&old_size, (char *)piece - sizeof(max_align_t), sizeof old_size);
    void *const larger = allocate(size);
    return larger && piece ? memcpy(larger, piece, MIN(size, old_size)) : larger;
}

static void leave_to_arena(void *piece)
{
    (void)piece;
}

bool orient_image(struct context *context, struct slice exif, struct image *image)
{
    static const struct orientation orientations[] = {
        [2] = {false, false, true}, [3] = {false, true, true}, [4] = {false, true, false},
        [5] = {true, false, false}, [6] = {true, true, false}, [7] = {true, true, true},
        [8] = {true, false, true}};
    if (!exif.size)
        return true;
    exif = slice_head(exif, MOST_BYTES - sizeof signature);
    uint8_t *const bytes = arena_take(&context->scratch, sizeof signature + exif.size, 1);
    if (!bytes)
        return false;
    memcpy(mempcpy(bytes, signature, sizeof signature), exif.data, exif.size);

    lender.arena = &context->scratch;
    lender.left = MOST_MEMORY;
    lender.was_refused = false;
    ExifData *data = exif_data_new_mem(exif_mem_new(allocate, reallocate, leave_to_arena));
    const unsigned code = data ? find_orientation(data, bytes, sizeof signature + exif.size) : 0;
    image->orientation = orientations[code < COUNT_OF(orientations) ? code : 0];
    return !lender.was_refused;
}
