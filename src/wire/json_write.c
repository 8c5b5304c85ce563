#include "wire/json_write.h"

#include "base/number.h"
#include "base/numeral.h"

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
    buffer_add_text(out, numeral_of_integer(value).text);
}

void json_put_decimal(struct buffer *out, const char *name, double value)
{
    begin_value(out, name);
    buffer_format(out, "%.15g", value);
}

void json_put_integer_or_null(struct buffer *out, const char *name, int64_t value)
{
    if (value < 0)
        json_put_null(out, name);
    else
        json_put_integer(out, name, value);
}

void json_put_milliseconds(struct buffer *out, const char *name, int64_t microseconds)
{
    begin_value(out, name);
    buffer_format(out, MILLISECONDS_FORMAT, MILLISECONDS_OF(microseconds));
}

static void add_special(struct buffer *out, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    if (character == '\n') {
        buffer_add_text(out, "\\n");
    } else if (character == '"' || character == '\\') {
        buffer_add(out, (struct slice){(const char[]){'\\', (char)character}, 2});
    } else if (is_control(character) || character == UTF8_BROKEN) {
        buffer_format(out, "\\u%04x", character == UTF8_BROKEN ? 0xfffd : character);
    } else {
        buffer_add(out, (struct slice){bytes, (size_t)(utf8_write(bytes, character) - bytes)});
    }
}

static void add_escaped(struct buffer *out, struct slice text)
{
    while (text.size) {
        size_t plain = 0;
        while (plain < text.size && text.data[plain] >= ' ' && text.data[plain] <= '~' &&
               text.data[plain] != '"' && text.data[plain] != '\\')
            plain++;
        buffer_add(out, slice_head(text, plain));
        text = slice_skip(text, plain);
        if (text.size)
            add_special(out, utf8_take(&text));
    }
}

void json_put_slice(struct buffer *out, const char *name, struct slice text)
{
    json_put_open(out, name, '"');
    add_escaped(out, text);
    json_put_close(out, '"');
}

void json_put_long_text(struct context *context, struct buffer *out, const char *name,
                        struct slice text)
{
    enum { STRETCH = 1024, BYTE_EFFORT = 10 /* nanoseconds */ };
    json_put_open(out, name, '"');
    for (size_t size; text.size; text = slice_skip(text, size)) {
        size = MIN(text.size, STRETCH);
        while (size < text.size && (text.data[size] & 0xc0) == 0x80)
            size++;
        add_escaped(out, slice_head(text, size));
        if (!context_spend(context, size * BYTE_EFFORT))
            break;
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

static void put_reading(struct buffer *out, const char *name, const struct reading *reading)
{
    json_put_open(out, name, '{');
    struct slice rest = slice_of(reading->options);
    for (struct slice option, value; cure_take(&rest, &option, &value);) {
        if (slice_starts(value, "true"))
            json_put_boolean(out, excerpt(option).text, true);
        else
            json_put_slice(out, excerpt(option).text, value);
    }
    json_put_close(out, '}');
}

static void put_choices(struct buffer *out, const struct choices *choices)
{
    json_put_open(out, "choices", '[');
    for (const struct choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        json_put_open(out, NULL, '{');
        put_reading(out, "options", &choice->reading);
        if (choice->has_answer)
            json_put_string(out, "answer", choice->answer);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

static void put_parts(struct buffer *out, struct slice message)
{
    json_put_open(out, "parts", '[');
    while (message.size) {
        json_put_slice(out, NULL, cure_take_prose(&message));
        for (struct slice option, value; cure_take(&message, &option, &value);) {
            json_put_open(out, NULL, '{');
            json_put_slice(out, "option", option);
            if (value.size && !slice_equal(value, slice_of("ROW,COL")))
                json_put_slice(out, "value", value);
            json_put_close(out, '}');
        }
    }
    json_put_close(out, ']');
}

static void put_detail(struct buffer *out, enum channel channel, const char *detail)
{
    if (channel != CHANNEL_PAGE) {
        json_put_string(out, "detail", detail);
        return;
    }
    char storage[ERROR_DETAIL_SIZE];
    struct buffer spelled = buffer_over(storage, sizeof storage);
    cures_spell(channel, detail, &spelled);
    json_put_slice(out, "detail", buffer_slice(&spelled));
    put_parts(out, slice_of(detail));
}

void json_put_warnings(struct buffer *out, const char *name, const struct report *report)
{
    json_put_open(out, name, '[');
    for (size_t i = 0; i < report->warning_count; i++) {
        json_put_open(out, NULL, '{');
        json_put_string(out, "code", warning_codes[report->warnings[i].code]);
        put_detail(out, report->channel, report->warnings[i].detail);
        if (report->warnings[i].has_choices)
            put_choices(out, &report->choices);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

void json_put_error(struct buffer *out, const char *name, const struct report *report)
{
    const struct error *error = &report->error;
    const struct error_kind *kind = &error_kinds[error->code];
    json_put_open(out, name, '{');
    json_put_open(out, "type", '"');
    buffer_format(out, "/api.html#%s\"", kind->code);
    json_put_string(out, "title", kind->title);
    json_put_integer(out, "status", kind->status);
    json_put_string(out, "code", kind->code);
    put_detail(out, report->channel, error->detail);
    if (error->place.line) {
        json_put_integer(out, "line", error->place.line);
        json_put_integer(out, "column", error->place.column);
    }
    if (error->option.text[0])
        json_put_string(out, "option", error->option.text);
    if (error->limit)
        json_put_integer(out, "limit", error->limit);
    if (report->choices.count)
        put_choices(out, &report->choices);
    if (report->choices.count && report->choices.first_is_suggested)
        put_reading(out, "suggestion", &report->choices.items[0].reading);
    json_put_close(out, '}');
}
