#include "wire/json_read.h"

#include <cJSON.h>
#include <ctype.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>

enum { NODE_EFFORT = 50 /* nanoseconds */, ESCAPE_SIZE = sizeof "\\u0000" - 1 };

/* Never valid in UTF-8, and cJSON passes it through. */
#define NOT_TEXT '\xff'

/* cJSON's allocation hooks are global and take no context, so the context goes by thread. */
static _Thread_local struct context *parsing;
static _Thread_local jmp_buf starved;

/* cJSON copies a string in one go. It goes faster into pages that have been touched. */
static void *allocate(size_t size)
{
    void *memory =
        context_spend(parsing, NODE_EFFORT) ? arena_take_zeroed(&parsing->arena, size, 1) : NULL;
    if (!memory)
        longjmp(starved,
                1); /* cJSON would visit every node to free it, and call this a syntax error */
    return memory;
}

static void leave_to_arena(void *memory)
{
    (void)memory;
}

static void install_hooks(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, leave_to_arena});
}

struct screening {
    struct context *context;
    struct slice text;
    char *copy; /* of the text, made when the first byte has to be masked */
};

static bool malformed(const struct screening *screening, size_t offset, const char *why)
{
    const struct place place = place_find(screening->context, screening->text, offset);
    return FAIL(&screening->context->report, CAUSE(BAD_JSON, .place = place),
                "The JSON cannot be read at line %lld, column %lld: %s.", (long long)place.line,
                (long long)place.column, why);
}

static bool mask(struct screening *screening, size_t offset, size_t size)
{
    if (!screening->copy) {
        screening->copy = arena_take(&screening->context->scratch, screening->text.size, 1);
        if (!screening->copy || !context_copy(screening->context, screening->copy,
                                              screening->text.data, screening->text.size))
            return false;
    }
    memset(screening->copy + offset, NOT_TEXT, size);
    return true;
}

/* The value of the \uXXXX at the start of `text`, or -1. */
static long escaped_unit(struct slice text)
{
    char digits[5] = {0};
    if (text.size < ESCAPE_SIZE || text.data[0] != '\\' || text.data[1] != 'u')
        return -1;
    for (size_t i = 0; i < 4; i++) {
        digits[i] = text.data[2 + i];
        if (!isxdigit((unsigned char)digits[i]))
            return -1;
    }
    return strtol(digits, NULL, 16);
}

int32_t json_take_escape(struct slice *rest)
{
    static const char letters[] = "\"\\/bfnrt";
    const char *const letter =
        rest->size > 1 && rest->data[1] ? strchr(letters, rest->data[1]) : NULL;
    const long unit = escaped_unit(*rest);
    *rest = slice_skip(*rest, unit < 0 ? 2 : ESCAPE_SIZE);
    if (unit < 0)
        return letter ? "\"\\/\b\f\n\r\t"[letter - letters] : -1;
    const long next = escaped_unit(*rest);
    if (unit >> 10 != 0xd800 >> 10 || next >> 10 != 0xdc00 >> 10)
        return (int32_t)unit;
    *rest = slice_skip(*rest, ESCAPE_SIZE);
    return (int32_t)(0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff));
}

/* Moves *at past the escape that starts there. */
static bool screen_escape(struct screening *screening, size_t *at)
{
    const size_t start = *at;
    struct slice rest = slice_skip(screening->text, start);
    const bool is_unicode = slice_starts(rest, "\\u");
    const int32_t character = json_take_escape(&rest);
    *at = screening->text.size - rest.size;
    if (character < 0 && start + 1 < screening->text.size)
        return malformed(screening, start,
                         is_unicode ? "\\u needs four hexadecimal digits"
                                    : "this is no escape; write a backslash as \\\\");
    return (character && !json_is_surrogate(character)) || mask(screening, start, ESCAPE_SIZE);
}

/* Moves *at from the opening quote to the closing one. */
static bool screen_string(struct screening *screening, size_t *at)
{
    const struct slice text = screening->text;
    const size_t opening = *at;
    size_t i = opening + 1;
    while (i < text.size && text.data[i] != '"' && context_spend(screening->context, 1)) {
        if (text.data[i] == '\\') {
            if (!screen_escape(screening, &i))
                return false;
        } else if (text.data[i++] == '\0' && !mask(screening, i - 1, 1)) {
            return false;
        }
    }
    *at = i;
    return i < text.size || malformed(screening, opening, "this string is never closed");
}

/* Finds what cJSON would cut short, skip or recurse into without a word. */
static bool screen(struct screening *screening, size_t offset)
{
    int depth = 0;
    int digits = 0;
    for (size_t at = offset; at < screening->text.size; at++) {
        if (!context_spend(screening->context, 1))
            return false;
        const char c = screening->text.data[at];
        if (c == '"' && !screen_string(screening, &at))
            return false;
        if ((unsigned char)c < ' ' && !is_space(c))
            return malformed(screening, at, "this is a control character");
        digits = is_digit(c) ? digits + 1 : 0;
        if (digits > MAX_DIGITS)
            return malformed(screening, at, "this number has far too many digits");
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth > JSON_MAX_DEPTH) {
            malformed(screening, at, "it is nested too deeply");
            screening->context->report.error.limit = JSON_MAX_DEPTH;
            return false;
        }
    }
    return true;
}

/* False if it lacks memory or time. Else *tree is NULL if the text is malformed at *end. */
static bool build_tree(struct context *context, struct slice text, const cJSON **tree,
                       const char **end)
{
    parsing = context;
    if (setjmp(starved))
        return false;
    *tree = cJSON_ParseWithLengthOpts(text.data, text.size, end, false);
    return context_spend(context, text.size);
}

bool json_parse(struct context *context, struct slice text, size_t offset, const struct json **root)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);

    struct screening screening = {.context = context, .text = text};
    if (!screen(&screening, offset))
        return false;

    const char *const base = screening.copy ? screening.copy : text.data;
    const char *end = base + offset;
    const cJSON *tree = NULL;
    if (!build_tree(context, (struct slice){end, text.size - offset}, &tree, &end))
        return false;

    const struct slice rest = slice_trim(slice_skip(text, (size_t)(end - base)));
    const size_t stop = (size_t)(rest.data - text.data);
    if (!tree)
        return malformed(&screening, stop,
                         "look for a missing bracket, a stray comma, or names and strings that "
                         "are not in double quotes");
    *root = (const struct json *)tree;
    return rest.size == 0 || malformed(&screening, stop, "there is text after the value");
}

static const cJSON *node(const struct json *value)
{
    return (const cJSON *)value;
}

enum json_kind json_kind(const struct json *value)
{
    switch (node(value)->type) {
    case cJSON_False:
    case cJSON_True:
        return JSON_BOOLEAN;
    case cJSON_Number:
        return JSON_NUMBER;
    case cJSON_String:
        return JSON_STRING;
    case cJSON_Array:
        return JSON_ARRAY;
    case cJSON_Object:
        return JSON_OBJECT;
    default:
        return JSON_NULL;
    }
}

const struct json *json_first(const struct json *container)
{
    return (const struct json *)node(container)->child;
}

const struct json *json_next(const struct json *member)
{
    return (const struct json *)node(member)->next;
}

size_t json_count(const struct json *container)
{
    return (size_t)cJSON_GetArraySize(node(container));
}

struct slice json_name(const struct json *member)
{
    return slice_of(node(member)->string);
}

struct slice json_string(const struct json *value)
{
    return slice_of(cJSON_GetStringValue(node(value)));
}

bool json_is_true(const struct json *value)
{
    return cJSON_IsTrue(node(value));
}

bool json_integer(const struct json *value, int64_t *integer)
{
    if (json_kind(value) != JSON_NUMBER)
        return slice_to_integer(json_string(value), integer);
    const double number = node(value)->valuedouble;
    if (!(number > -0x1p53 && number < 0x1p53))
        return false;
    *integer = (int64_t)number;
    return (double)*integer == number;
}

bool json_number(const struct json *value, double *number)
{
    *number = node(value)->valuedouble;
    return json_kind(value) == JSON_NUMBER;
}
