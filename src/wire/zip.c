#include "wire/zip.h"

#include <sys/stat.h>
#include <zip.h>

#include "base/number.h"

/* 1 January 1980, the first day that the format knows. Level 9 is 20 times slower on mazes. */
enum { DOS_EPOCH = 1 << 5 | 1, DEFLATE_LEVEL = 4 };

static bool add_file(zip_t *zip, const struct zip_entry *file)
{
    zip_source_t *source = zip_source_buffer(zip, file->content.data, file->content.size, 0);
    const zip_int64_t added = source ? zip_file_add(zip, file->name, source, 0) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const zip_uint64_t index = (zip_uint64_t)added;
    const zip_uint32_t mode = (zip_uint32_t)(S_IFREG | 0644) << 16;
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, DEFLATE_LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, 0, DOS_EPOCH, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode) == 0;
}

/* libzip asks after every few kilobytes. */
static int is_late(zip_t *zip, void *context)
{
    (void)zip;
    return !context_in_time(context);
}

static bool write_files(struct context *context, zip_source_t *memory,
                        const struct zip_entry *files, size_t count, const char *comment)
{
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip)
        return false;
    zip_source_keep(memory);
    size_t added = 0;
    while (added < count && add_file(zip, &files[added]))
        added++;
    if (added == count &&
        zip_set_archive_comment(zip, comment, (zip_uint16_t)strlen(comment)) == 0 &&
        zip_register_cancel_callback_with_state(zip, is_late, NULL, context) == 0 &&
        zip_close(zip) == 0)
        return true;
    zip_discard(zip);
    return false;
}

static bool copy_out(zip_source_t *memory, struct buffer *out)
{
    zip_stat_t status;
    if (zip_source_stat(memory, &status) != 0 || zip_source_open(memory) != 0)
        return false;
    char *to = buffer_reserve(out, status.size);
    const bool copied = to && zip_source_read(memory, to, status.size) == (zip_int64_t)status.size;
    if (copied)
        buffer_commit(out, to + status.size);
    zip_source_close(memory);
    return copied;
}

bool zip_write(struct context *context, const struct zip_entry *files, size_t count,
               const char *comment, struct buffer *out)
{
    /* libzip allocates for itself: about the size of the zip, which is half of the text at most. */
    size_t own_memory = MIB;
    for (size_t i = 0; i < count; i++)
        own_memory += files[i].content.size / 2;
    if (!account_charge(context->arena.account, own_memory))
        return false;

    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    const bool written =
        memory && write_files(context, memory, files, count, comment) && copy_out(memory, out);
    zip_source_free(memory);
    account_refund(context->arena.account, own_memory);
    return written ||
           (!context->is_late && !out->failed &&
            FAIL(&context->report, CAUSE(INTERNAL), "The zip file could not be written."));
}
