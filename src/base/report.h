/* What a request has to tell its sender besides the result: an error, warnings, or a seed. */
#ifndef MAZED_BASE_REPORT_H
#define MAZED_BASE_REPORT_H

#include "base/cure.h"
#include "base/place.h"
#include "base/reading.h"
#include "base/utf8.h"

/* X(NAME, HTTP status, code, title) */
#define ERROR_TABLE(X)                                                                             \
    X(EMPTY_BODY, 400, "empty_body", "The body is empty")                                          \
    X(BAD_JSON, 400, "bad_json", "The JSON is malformed")                                          \
    X(BAD_ENCODING, 400, "bad_encoding", "The body cannot be read as text")                        \
    X(BAD_REQUEST, 400, "bad_request", "The HTTP request is malformed")                            \
    X(UNAUTHORIZED, 401, "unauthorized", "A token is needed")                                      \
    X(NOT_FOUND, 404, "not_found", "There is no such route")                                       \
    X(METHOD_NOT_ALLOWED, 405, "method_not_allowed", "The route does not take this method")        \
    X(TOO_LARGE, 413, "too_large", "The request is too large")                                     \
    X(UNSUPPORTED_ENCODING, 415, "unsupported_encoding", "The body is compressed")                 \
    X(UNKNOWN_OPTION, 422, "unknown_option", "An option is unknown")                               \
    X(MISSING_OPTION, 422, "missing_option", "An option is missing")                               \
    X(BAD_OPTION, 422, "bad_option", "An option has a bad value")                                  \
    X(BAD_SYMBOL, 422, "bad_symbol", "The maze has an unknown symbol")                             \
    X(BAD_SHAPE, 422, "bad_shape", "The input has the wrong shape")                                \
    X(AMBIGUOUS, 422, "ambiguous", "The input can be read in more than one way")                   \
    X(LINE_BREAKS_LOST, 422, "line_breaks_lost", "The line breaks were lost on the way")           \
    X(NOT_CONTEST_FORMAT, 422, "not_contest_format", "This is not an exact contest file")          \
    X(INTERNAL, 500, "internal", "The server failed")                                              \
    X(OVERLOADED, 503, "overloaded", "The server is busy")                                         \
    X(DEADLINE_EXCEEDED, 504, "deadline_exceeded", "The deadline has passed")

/* X(NAME, code) */
#define WARNING_TABLE(X)                                                                           \
    X(START_BLOCKED, "start_blocked")                                                              \
    X(GOAL_BLOCKED, "goal_blocked")                                                                \
    X(ASSUMED, "assumed")                                                                          \
    X(SKIPPED_TEXT, "skipped_text")                                                                \
    X(PATH_OMITTED, "path_omitted")                                                                \
    X(TESTS_OMITTED, "tests_omitted")                                                              \
    X(JUDGE_SETUP, "judge_setup")

#define AS_ERROR(name, ...) ERROR_##name,
enum error_code { ERROR_NONE, ERROR_TABLE(AS_ERROR) ERROR_CODE_COUNT };
#undef AS_ERROR

#define AS_WARNING(name, ...) WARNING_##name,
enum warning_code { WARNING_TABLE(AS_WARNING) WARNING_CODE_COUNT };
#undef AS_WARNING

struct error_kind {
    unsigned status;
    const char *code;
    const char *title;
};

extern const struct error_kind error_kinds[ERROR_CODE_COUNT];
extern const char *const warning_codes[WARNING_CODE_COUNT];

/* A report has fixed room, so that it can be made when memory has run out. No request can earn as
 * many warnings as there is room for. */
enum { DETAIL_SIZE = 640, ERROR_DETAIL_SIZE = 2048, MAX_WARNINGS = 12 };

struct error {
    enum error_code code;
    struct place place;
    struct excerpt option; /* empty if none applies */
    int64_t limit;         /* 0 if none applies */
    char detail[ERROR_DETAIL_SIZE];
};

struct warning {
    enum warning_code code;
    bool has_choices;
    char detail[DETAIL_SIZE];
};

struct report {
    enum channel channel; /* in which its details will be read */
    struct error error;
    size_t warning_count;
    struct warning warnings[MAX_WARNINGS];
    struct doubts doubts;
    struct choices choices; /* of the error, or else of one warning */
    enum seed_origin { SEED_NONE, SEED_GIVEN, SEED_DRAWN } seed_origin;
    int64_t seed; /* which gives the same result again */
};

/* Forgets all but the channel. */
void report_clear(struct report *report);

/* For advice that differs between the channels in more than its spelling. */
static inline const char *by_channel(const struct report *report, const char *over_http,
                                     const char *in_a_command)
{
    return report->channel == CHANNEL_COMMAND ? in_a_command : over_http;
}

/* The same, for advice on sending a request or running the server. A page's user does neither. */
static inline const char *sender_advice(const struct report *report, const char *over_http,
                                        const char *in_a_command)
{
    return report->channel == CHANNEL_PAGE ? "" : by_channel(report, over_http, in_a_command);
}

/* For a file that may have been damaged on its way. It ends a sentence. */
static inline const char *binary_advice(const struct report *report)
{
    return sender_advice(report, ", and send it with curl --data-binary, not -d", "");
}

/* The facts of an error apart from its detail. Only `code` is required. */
struct cause {
    enum error_code code;
    struct place place;
    const char *option;
    int64_t limit;
};

/* Users' text must go through excerpt() before it goes into a detail. An option to give stands
 * between backquotes in the format, and in CURE() in an argument. */
void report_error(struct report *report, struct cause cause, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void report_warning(struct report *report, enum warning_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds to the detail of the error, or else of `warning`. False, with nothing added, if it is full.
 */
bool report_extend(struct report *report, struct warning *warning, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Notes another way to read the file. The format
 * is its options, as in "`wall=%s``floor=%s`". One that finds no room is left out. */
void report_reading(struct report *report, struct guess guess, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define GUESS(...) ((struct guess){.standing = STANDING_##__VA_ARGS__})

/* Records an error and is false: `return FAIL(report, CAUSE(BAD_SHAPE, .place = at), "...");`. */
#define FAIL(...) (report_error(__VA_ARGS__), false)
#define CAUSE(...) ((struct cause){.code = ERROR_##__VA_ARGS__})

#endif
