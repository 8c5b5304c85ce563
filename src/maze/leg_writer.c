#include "maze/leg_writer.h"

struct leg_writer leg_writer_begin(struct context *context, bool is_backward)
{
    const struct leg_writer writer = {context, is_backward, false, leg_of_wait(0), NULL, 0, 0};
    return writer;
}

static void reverse_bytes(struct context *context, char *bytes, size_t size)
{
    for (size_t i = 0; context_scans(context, i, size / 2); i++) {
        const char byte = bytes[i];
        bytes[i] = bytes[size - 1 - i];
        bytes[size - 1 - i] = byte;
    }
}

/* A backward writer turns each leg round, and in the end all of them together. */
void leg_writer_flush(struct leg_writer *writer)
{
    writer->failed =
        writer->failed || !VEC_RESERVE(&writer->context->arena, writer, MAX_PACKED_LEG);
    if (writer->failed)
        return;
    char *const to = writer->items + writer->count;
    const size_t size = (size_t)(leg_pack(to, writer->last) - to);
    if (writer->is_backward)
        reverse_bytes(writer->context, to, size);
    writer->count += size;
}

bool leg_writer_finish(struct leg_writer *writer, struct slice *legs)
{
    leg_writer_flush(writer);
    if (writer->is_backward)
        reverse_bytes(writer->context, writer->items, writer->count);
    *legs = make_slice(writer->items, writer->count);
    return !writer->failed && !writer->context->is_late;
}
