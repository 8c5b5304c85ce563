#include "read/cells/array_spans.h"

#include "maze/source_layout.h"
#include "wire/array_literal.h"

static int32_t count_characters(struct context *context, struct slice text)
{
    int32_t count = 0;
    for (; text.size && context_spend(context, 2); count++)
        utf8_take(&text);
    return count;
}

/* It only moves forward. */
struct cursor {
    struct context *context;
    const char *at;
    int32_t offset;
};

static struct file_span span_of(struct cursor *cursor, struct slice piece)
{
    cursor->offset += count_characters(
        cursor->context, (struct slice){cursor->at, (size_t)(piece.data - cursor->at)});
    cursor->at = piece.data;
    return (struct file_span){cursor->offset, count_characters(cursor->context, piece)};
}

/* From its first escape on, a string is not written as it is read. */
static void move_into_strings(struct cursor *cursor, const struct written_values *strings,
                              struct slice lines, struct file_span *span,
                              const struct file_span *end)
{
    struct cursor in_lines = {cursor->context, lines.data, 0};
    for (size_t row = 0; row < strings->count && context_spend(cursor->context, 10); row++) {
        const struct file_span line = span_of(&in_lines, slice_cut(&lines, '\n'));
        const struct file_span plain = span_of(cursor, slice_cut(&strings->items[row], '\\'));
        for (; span < end && span->first <= line.first + line.size; span++) {
            const int32_t column = span->first - line.first;
            span->first =
                column >= 0 && column + span->size <= plain.size ? plain.first + column : -1;
        }
    }
}

bool array_spans_note(struct context *context, const struct array_rows *array,
                      const struct maze *maze)
{
    struct source_layout *layout = maze->source_layout;
    if (layout && !array->written.data)
        layout->spans = NULL;
    if (!layout || !layout->spans)
        return true;
    struct written_values values = {0};
    if (!array_literal_locate(context, array, &values))
        return false;

    const size_t count = (size_t)grid_area(&maze->grid);
    struct cursor cursor = {context, array->written.data, 0};
    if (!array->is_matrix)
        move_into_strings(&cursor, &values, tape_cells(&array->tape), layout->spans,
                          layout->spans + count);

    /* The size of a matrix may stand before its cells. */
    for (size_t i = 0;
         array->is_matrix && values.count >= count && i < count && context_spend(context, 10); i++)
        layout->spans[i] = span_of(&cursor, values.items[values.count - count + i]);
    return !context->is_late;
}
