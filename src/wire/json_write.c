#include "wire/json_write.h"

static void begin_value(struct buffer *out, const char *name)
{
    const size_t length = name ? strlen(name) : 0;
    char *to = buffer_reserve(out, length + sizeof ",\"\":");
    if (!to)
        return;
    if (out->size && to[-1] != '{' && to[-1] != '[')
        *to++ = ',';
    if (name) {
        *to++ = '"';
        to = mempcpy(to, name, length);
        *to++ = '"';
        *to++ = ':';
    }
    buffer_commit(out, to);
}

void json_put_open(struct buffer *out, const char *name, char bracket)
{
    begin_value(out, name);
    buffer_add_char(out, bracket);
}

void json_put_close(struct buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

void json_put_null(struct buffer *out, const char *name)
{
    begin_value(out, name);
    buffer_add_text(out, "null");
}

void json_put_boolean(struct buffer *out, const char *name, bool value)
{
    begin_value(out, name);
    buffer_add_text(out, value ? "true" : "false");
}

void json_put_integer(struct buffer *out, const char *name, int64_t value)
{
    begin_value(out, name);
    buffer_add_integer(out, value);
}

void json_put_integer_or_null(struct buffer *out, const char *name, int64_t value)
{
    if (value < 0)
        json_put_null(out, name);
    else
        json_put_integer(out, name, value);
}

void add_milliseconds(struct buffer *out, int64_t microseconds)
{
    char fraction[MAX_INTEGER_TEXT];
    write_integer(fraction, 1000 + microseconds % 1000);
    fraction[0] = '.';
    buffer_add_integer(out, microseconds / 1000);
    buffer_add(out, (struct slice){fraction, sizeof ".000" - 1});
}

void json_put_milliseconds(struct buffer *out, const char *name, int64_t microseconds)
{
    begin_value(out, name);
    add_milliseconds(out, microseconds);
}

static void add_special(struct buffer *out, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    if (character == '\n') {
        buffer_add_text(out, "\\n");
    } else if (character == '"' || character == '\\') {
        buffer_add(out, (struct slice){(const char[]){'\\', (char)character}, 2});
    } else if (character < ' ' || character == UTF8_BROKEN) {
        buffer_format(out, "\\u%04x", character == UTF8_BROKEN ? 0xfffd : character);
    } else {
        buffer_add(out, (struct slice){bytes, (size_t)(utf8_write(bytes, character) - bytes)});
    }
}

void json_put_slice(struct buffer *out, const char *name, struct slice text)
{
    json_put_open(out, name, '"');
    while (text.size) {
        size_t plain = 0;
        while (plain < text.size && (int8_t)text.data[plain] >= ' ' && text.data[plain] != '"' &&
               text.data[plain] != '\\')
            plain++;
        buffer_add(out, slice_head(text, plain));
        text = slice_skip(text, plain);
        if (text.size)
            add_special(out, utf8_take(&text));
    }
    json_put_close(out, '"');
}

void json_put_string(struct buffer *out, const char *name, const char *text)
{
    json_put_slice(out, name, slice_of(text));
}

void json_put_pair(struct buffer *out, const char *name, int64_t first, int64_t second)
{
    json_put_open(out, name, '[');
    json_put_integer(out, NULL, first);
    json_put_integer(out, NULL, second);
    json_put_close(out, ']');
}

void json_put_cell(struct buffer *out, const char *name, struct cell cell)
{
    json_put_pair(out, name, cell.row, cell.col);
}

/* A number that changes by little. Only when its tens change are they written out again. */
struct odometer {
    char tens_text[16];
    size_t tens_size;
    int64_t tens; /* the value without its last digit: 120 for 123 */
    int64_t units;
};

static void odometer_carry(struct odometer *odometer)
{
    const int64_t value = odometer->tens + odometer->units;
    odometer->units = value % 10;
    odometer->tens = value - odometer->units;
    odometer->tens_size =
        (size_t)(write_integer(odometer->tens_text, value) - odometer->tens_text) - 1;
}

static inline char *odometer_step(struct odometer *odometer, int64_t change, char *to)
{
    odometer->units += change;
    if ((uint64_t)odometer->units > 9)
        odometer_carry(odometer);
    const size_t size = odometer->tens_size;
    const char last = (char)('0' + odometer->units);
    memcpy(to, odometer->tens_text, sizeof odometer->tens_text);
    to[size] = last;
    to[size + 1] = ',';
    return to + size + 2;
}

struct position {
    struct odometer row;
    struct odometer col;
    struct odometer time;
};

/* Moves on, and writes the new position with a comma after it. */
static inline char *write_position(char *to, struct position *position, struct cell move,
                                   int64_t ticks)
{
    *to++ = '[';
    to = odometer_step(&position->row, move.row, to);
    to = odometer_step(&position->col, move.col, to);
    to = odometer_step(&position->time, ticks, to);
    memcpy(to - 1, (const char[]){']', ','}, 2);
    return to + 1;
}

void json_put_path(struct buffer *out, const char *name, const struct route *route)
{
    /* Rows and columns have 10 digits between them at most, and times 11. */
    const size_t longest_position = sizeof ",[,,]" + 10 + 11;
    json_put_open(out, name, '[');
    char *to = buffer_reserve(out, (size_t)(route->steps + 2) * longest_position);
    if (!to)
        return;

    struct position position = {0};
    to = write_position(to, &position, route->start, 0);
    struct leg leg;
    for (struct slice rest = route->moves; route_take_leg(&rest, &leg);) {
        const struct cell move = cell_step((struct cell){0}, leg.direction, 1);
        if (leg.waits)
            position.time.units += leg.ticks;
        for (int64_t steps = leg.waits ? 0 : leg.ticks; steps > 0; steps--)
            to = write_position(to, &position, move, 1);
    }
    buffer_commit(out, to - 1);
    json_put_close(out, ']');
}

void json_put_matrix(struct buffer *out, const char *name, const int32_t *values, int32_t rows,
                     int32_t cols)
{
    json_put_open(out, name, '[');
    for (int32_t row = 0; row < rows; row++) {
        json_put_open(out, NULL, '[');
        for (int32_t col = 0; col < cols; col++)
            json_put_integer(out, NULL, *values++);
        json_put_close(out, ']');
    }
    json_put_close(out, ']');
}

void json_put_grid(struct buffer *out, const char *name, const struct grid *grid)
{
    json_put_open(out, name, '[');
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        json_put_open(out, NULL, '"');
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            buffer_add_char(out, grid_is_floor(grid, cell) ? '.' : '#');
        json_put_close(out, '"');
    }
    json_put_close(out, ']');
}

void json_put_warnings(struct buffer *out, const char *name, const struct report *report)
{
    json_put_open(out, name, '[');
    for (size_t i = 0; i < report->warning_count; i++) {
        json_put_open(out, NULL, '{');
        json_put_string(out, "code", warning_codes[report->warnings[i].code]);
        json_put_string(out, "detail", report->warnings[i].detail);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

void json_put_error(struct buffer *out, const char *name, const struct error *error)
{
    const struct error_kind *kind = &error_kinds[error->code];
    json_put_open(out, name, '{');
    json_put_string(out, "title", kind->title);
    json_put_integer(out, "status", kind->status);
    json_put_string(out, "code", kind->code);
    json_put_string(out, "detail", error->detail);
    if (error->place.line) {
        json_put_integer(out, "line", error->place.line);
        json_put_integer(out, "column", error->place.column);
    }
    if (error->option.text[0])
        json_put_string(out, "option", error->option.text);
    if (error->limit)
        json_put_integer(out, "limit", error->limit);
    json_put_close(out, '}');
}
