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
    report->warning_count = 0;
    report->seed_origin = SEED_NONE;
}

__attribute__((format(printf, 3, 0))) static void
write_detail(enum channel channel, char detail[DETAIL_SIZE], const char *format, va_list arguments)
{
    char marked[DETAIL_SIZE];
    char message[DETAIL_SIZE];
    vsnprintf(message, sizeof message, cures_mark(format, marked, sizeof marked), arguments);
    struct buffer out = buffer_over(detail, DETAIL_SIZE - 1);
    cures_spell(channel, message, &out);
    detail[out.size] = '\0';
}

void report_error(struct report *report, struct cause cause, const char *format, ...)
{
    struct error *error = &report->error;
    error->code = cause.code;
    error->place = cause.place;
    error->option = excerpt(slice_of(cause.option));
    error->limit = cause.limit;
    error->suggestion.count = 0;

    va_list arguments;
    va_start(arguments, format);
    write_detail(report->channel, error->detail, format, arguments);
    va_end(arguments);
}

void report_spell_suggestion(struct report *report)
{
    const struct suggestion *suggestion = &report->error.suggestion;
    if (!suggestion->count)
        return;
    char storage[DETAIL_SIZE];
    struct buffer message = buffer_over(storage, sizeof storage);
    buffer_add_text(&message, " This would read it, if each guess is right: ");
    for (size_t i = 0; i < suggestion->count; i++) {
        const struct suggested_option *option = &suggestion->options[i];
        buffer_format(&message, "%s" CURE("%s=%s"), i ? by_channel(report, "&", " ") : "",
                      option->name, option->symbols[0] ? option->symbols : "true");
    }
    struct buffer detail = buffer_over(report->error.detail, ERROR_DETAIL_SIZE);
    detail.size = strlen(detail.data);
    cures_spell(report->channel, buffer_string(&message), &detail);
    buffer_string(&detail);
}

void report_warning(struct report *report, enum warning_code code, const char *format, ...)
{
    if (report->warning_count == MAX_WARNINGS)
        return;
    struct warning *warning = &report->warnings[report->warning_count++];
    warning->code = code;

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
