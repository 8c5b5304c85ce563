#include "base/report.h"

#include <stdarg.h>
#include <stdio.h>

#define AS_KIND(name, status, code, title) [ERROR_##name] = {status, code, title},
const struct error_kind error_kinds[ERROR_CODE_COUNT] = {ERROR_TABLE(AS_KIND)};

#define AS_CODE(name, code) [WARNING_##name] = (code),
const char *const warning_codes[WARNING_CODE_COUNT] = {WARNING_TABLE(AS_CODE)};

void report_clear(struct report *report)
{
    report->error.code = ERROR_NONE;
    report->warning_count = report->doubts.count = report->choices.count = 0;
    report->seed_origin = SEED_NONE;
}

/* False if it had to be cut short. */
__attribute__((format(printf, 3, 0))) static bool
write_detail(enum channel channel, char detail[DETAIL_SIZE], const char *format, va_list arguments)
{
    char marked[DETAIL_SIZE];
    char message[DETAIL_SIZE];
    vsnprintf(message, sizeof message, cures_mark(format, marked, sizeof marked), arguments);
    struct buffer out = buffer_over(detail, DETAIL_SIZE - 1);
    if (channel == CHANNEL_PAGE)
        buffer_add_text(&out, message);
    else
        cures_spell(channel, message, &out);
    detail[out.size] = '\0';
    return !out.failed;
}

void report_error(struct report *report, struct cause cause, const char *format, ...)
{
    struct error *error = &report->error;
    error->code = cause.code;
    error->place = cause.place;
    error->option = excerpt(slice_of(cause.option));
    error->limit = cause.limit;
    report->choices.count = 0;

    va_list arguments;
    va_start(arguments, format);
    write_detail(report->channel, error->detail, format, arguments);
    va_end(arguments);
}

bool report_extend(struct report *report, struct warning *warning, const char *format, ...)
{
    char addition[DETAIL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const bool is_whole = write_detail(report->channel, addition, format, arguments);
    va_end(arguments);

    char *const detail = warning ? warning->detail : report->error.detail;
    const size_t length = strlen(detail);
    if (!is_whole || length + strlen(addition) >= (warning ? DETAIL_SIZE : ERROR_DETAIL_SIZE))
        return false;
    memcpy(detail + length, addition, strlen(addition) + 1);
    return true;
}

void report_reading(struct report *report, struct guess guess, const char *format, ...)
{
    struct doubts *doubts = &report->doubts;
    if (doubts->count == MAX_READINGS)
        return;
    struct reading *reading = &doubts->readings[doubts->count];
    reading->guess = guess;

    char marked[READING_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const bool fits =
        vsnprintf(reading->options, READING_SIZE, cures_mark(format, marked, sizeof marked),
                  arguments) < READING_SIZE;
    va_end(arguments);

    /* Two doubts may lead to one reading. It then has the standing of the first. */
    const struct reading *same = doubts->readings;
    while (strcmp(same->options, reading->options) != 0)
        same++;
    doubts->count += fits && same == reading;
}

void report_warning(struct report *report, enum warning_code code, const char *format, ...)
{
    if (report->warning_count == MAX_WARNINGS)
        return;
    struct warning *warning = &report->warnings[report->warning_count++];
    warning->code = code;
    warning->has_choices = false;

    va_list arguments;
    va_start(arguments, format);
    write_detail(report->channel, warning->detail, format, arguments);
    va_end(arguments);

    /* A repeat must not take the room of another. */
    const struct warning *same = report->warnings;
    while (strcmp(same->detail, warning->detail) != 0)
        same++;
    report->warning_count -= same != warning;
}
