#include "judge/from_sample/test_file.h"

struct writer {
    const struct sample *sample;
    const struct test_file *file;
    int numbers; /* so far */
    struct buffer *out;
};

bool frame_take_number(struct slice *frame, struct slice *before, struct slice *number)
{
    size_t length = 0;
    while (length < frame->size && !is_digit(frame->data[length]))
        length++;
    *before = slice_head(*frame, length);
    *number = slice_skip(*frame, length);
    *frame = slice_skip_any(*number, "0123456789");
    number->size -= frame->size;
    return number->size > 0;
}

/* -1 for a number that stays as the sample has it. */
static int64_t value_of(const struct writer *writer, enum number_name name)
{
    const struct test_file *file = writer->file;
    const int base = writer->sample->numbers.base;
    switch (name) {
    case NUMBER_N:
    case NUMBER_ROWS:
        return file->rows;
    case NUMBER_COLS:
        return file->cols;
    case NUMBER_START_ROW:
        return file->start.row + base;
    case NUMBER_START_COL:
        return file->start.col + base;
    case NUMBER_GOAL_ROW:
        return file->goal.row + base;
    case NUMBER_GOAL_COL:
        return file->goal.col + base;
    case NUMBER_TIME:
        return file->time;
    default:
        return -1;
    }
}

static void end_line(const struct writer *writer)
{
    buffer_add_text(writer->out, writer->sample->has_crlf ? "\r\n" : "\n");
}

static void write_frame(struct writer *writer, struct slice frame)
{
    while (frame.size) {
        struct slice line = slice_cut(&frame, '\n');
        for (struct slice before, number; frame_take_number(&line, &before, &number);) {
            const int64_t value = value_of(writer, writer->sample->numbers.of[writer->numbers++]);
            buffer_add(writer->out, before);
            buffer_add(writer->out, value < 0 ? number : slice_of(numeral_of_integer(value).text));
        }
        end_line(writer);
    }
}

void test_file_write(struct context *context, const struct sample *sample,
                     const struct test_file *file, struct buffer *out)
{
    struct writer writer = {sample, file, 0, out};
    write_frame(&writer, sample->source_layout->above);
    for (int32_t row = 0; row < file->rows; row++) {
        source_layout_write_row(context, sample->source_layout,
                                file->cells + (size_t)row * (size_t)file->cols, file->cols, out);
        end_line(&writer);
    }
    write_frame(&writer, sample->source_layout->below);
}
