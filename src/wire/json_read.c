#include "wire/json_read.h"

#include "base/cpu.h"
#include "wire/array_literal.h"
#include "wire/json_string.h"

#include <cJSON.h>
#include <pthread.h>
#include <setjmp.h>

enum { NODE_EFFORT = 50 /* nanoseconds */, LONG_STRING = 256 };

/* cJSON's allocation hooks are global and take no context, so the context goes by thread. */
static _Thread_local struct context *parsing;
static _Thread_local jmp_buf starved;

static void *allocate(size_t size)
{
    void *memory =
        context_spend(parsing, NODE_EFFORT) ? arena_take(&parsing->arena, size, 1) : NULL;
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

/* cJSON is slow on long strings and arrays, and cuts a string at a NUL. So these are read here, and
 * it gets the rest: a skeleton, with an empty string in the place of each. */
struct lifted {
    size_t ordinal; /* among the skeleton's strings, names included */
    size_t offset;  /* in the skeleton, of what follows it */
    size_t end;     /* the same in the text */
    void *content;
    bool is_rows; /* else a string */
};

struct screening {
    struct context *context;
    struct slice text;
    name_test *holds_rows;
    struct slice name; /* the last string */
    size_t strings;    /* so far */
    size_t copied;     /* how much of the text the skeleton stands for */
    char *room;
    struct {
        VEC_OF(char);
    } skeleton;
    struct {
        VEC_OF(struct lifted);
    } lifted;
};

static bool malformed(const struct screening *screening, size_t offset, const char *why)
{
    const struct place place = place_find(screening->context, screening->text, offset);
    return FAIL(&screening->context->report, CAUSE(BAD_JSON, .place = place),
                "The JSON cannot be read at line %lld, column %lld: %s.", (long long)place.line,
                (long long)place.column, why);
}

/* All that is lifted shares one room, as it takes no more than its text. */
static bool has_room(struct screening *screening, size_t at)
{
    if (!screening->room)
        screening->room = arena_take(&screening->context->arena, screening->text.size - at + 1, 1);
    return screening->room;
}

static bool add_to_skeleton(struct screening *screening, struct slice part)
{
    const size_t count = screening->skeleton.count;
    if (!VEC_RESERVE(&screening->context->scratch, &screening->skeleton, part.size + 1))
        return false;
    screening->skeleton.count += part.size;
    return context_copy(screening->context, screening->skeleton.items + count, part.data,
                        part.size);
}

static bool copy_up_to(struct screening *screening, size_t end)
{
    return add_to_skeleton(screening,
                           slice_skip(slice_head(screening->text, end), screening->copied));
}

static bool lift(struct screening *screening, size_t start, struct lifted lifted)
{
    if (!copy_up_to(screening, start) || !add_to_skeleton(screening, slice_of("\"\"")))
        return false;
    lifted.offset = screening->skeleton.count;
    lifted.ordinal = screening->strings++;
    screening->copied = lifted.end;
    return VEC_PUSH(&screening->context->scratch, &screening->lifted, lifted);
}

/* Moves *at from the opening quote to the closing one. */
static bool screen_string(struct screening *screening, size_t *at)
{
    const size_t opening = *at;
    const struct slice text = screening->text;
    const struct slice inside = json_string_inside(screening->context, slice_skip(text, opening));
    const bool is_closed = opening + 1 + inside.size < text.size;
    *at += 1 + inside.size;
    screening->name = inside;
    if (is_closed && inside.size < LONG_STRING && !slice_has(inside, '\\') &&
        !slice_has(inside, '\0')) {
        screening->strings++;
        return true;
    }
    if (!has_room(screening, opening))
        return false;

    char *const content = screening->room;
    const struct unescaped string = json_unescape(screening->context, inside, false, content);
    const char *const escape = string.bad_escape;
    if (escape && escape + 1 < text.data + text.size)
        return malformed(screening, (size_t)(escape - text.data),
                         escape[1] == 'u' ? "\\u needs four hexadecimal digits"
                                          : "this is no escape; write a backslash as \\\\");
    if (!is_closed)
        return malformed(screening, opening, "this string is never closed");
    content[string.text.size] = '\0';
    screening->room += string.text.size + 1;
    return lift(screening, opening, (struct lifted){.end = *at + 1, .content = content});
}

/* Moves *at from the colon to the end of the value, if that is rows. What the scanner does not take
 * is left to cJSON, which tells what is wrong with it. */
static bool screen_member(struct screening *screening, size_t *at)
{
    struct context *context = screening->context;
    struct slice rest = slice_skip_any(slice_skip(screening->text, *at + 1), WHITE_SPACE);
    const size_t start = screening->text.size - rest.size;
    const struct slice name = screening->name;
    screening->name.size = 0;
    if (!slice_starts(rest, "[") || !screening->holds_rows || !screening->holds_rows(name) ||
        !cpu_takes_shortcuts())
        return context_spend(context, (start - *at) / 4);
    struct array_rows *rows = arena_take(&context->arena, 1, sizeof *rows);
    if (!rows || !has_room(screening, start))
        return false;
    if (!array_literal_scan_json(context, &rest, screening->room, rows))
        return !context->arena.account->refusal;
    screening->room = rows->tape.end;
    *at = screening->text.size - rest.size - 1;
    return lift(screening, start,
                (struct lifted){.end = *at + 1, .content = rows, .is_rows = true});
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
        if ((c == '"' && !screen_string(screening, &at)) ||
            (c == ':' && !screen_member(screening, &at)))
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
static bool build_tree(struct context *context, struct slice text, cJSON **tree, const char **end)
{
    parsing = context;
    if (setjmp(starved))
        return false;
    *tree = cJSON_ParseWithLengthOpts(text.data, text.size, end, false);
    return context_spend(context, text.size);
}

/* The content of the skeleton's next string, if that was lifted. */
static const struct lifted *take_lifted(struct screening *screening, size_t *next)
{
    const struct lifted *lifted = &screening->lifted.items[*next];
    const bool is_lifted =
        *next < screening->lifted.count && lifted->ordinal == screening->strings++;
    *next += is_lifted;
    return is_lifted ? lifted : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most JSON_MAX_DEPTH deep */
static void put_back(struct screening *screening, cJSON *value, size_t *next)
{
    for (; value && *next < screening->lifted.count && context_spend(screening->context, 10);
         value = value->next) {
        const struct lifted *name = value->string ? take_lifted(screening, next) : NULL;
        const struct lifted *content = cJSON_IsString(value) ? take_lifted(screening, next) : NULL;
        value->string = name ? name->content : value->string;
        value->valuestring = content ? content->content : value->valuestring;
        value->type = content && content->is_rows ? cJSON_Raw : value->type;
        put_back(screening, value->child, next);
    }
}

/* The closing quote of a placeholder stands for the last byte of what was lifted. */
static size_t offset_in_text(const struct screening *screening, size_t first, size_t offset)
{
    size_t count = screening->lifted.count;
    while (count && screening->lifted.items[count - 1].offset > offset + 1)
        count--;
    const struct lifted *last = count ? &screening->lifted.items[count - 1] : NULL;
    return last ? last->end + offset - last->offset : first + offset;
}

bool json_parse(struct context *context, struct slice text, size_t offset, name_test *holds_rows,
                const struct json **root)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);

    struct screening screening = {
        .context = context, .text = text, .holds_rows = holds_rows, .copied = offset};
    if (!screen(&screening, offset) ||
        (screening.lifted.count && !copy_up_to(&screening, text.size)))
        return false;
    const struct slice skeleton =
        screening.lifted.count ? (struct slice){screening.skeleton.items, screening.skeleton.count}
                               : slice_skip(text, offset);
    const char *end = skeleton.data;
    cJSON *tree = NULL;
    if (!build_tree(context, skeleton, &tree, &end))
        return false;
    screening.strings = 0;
    put_back(&screening, tree, &(size_t){0});

    const struct slice rest = slice_trim(
        slice_skip(text, offset_in_text(&screening, offset, (size_t)(end - skeleton.data))));
    const size_t stop = (size_t)(rest.data - text.data);
    if (!tree)
        return malformed(&screening, stop,
                         "look for a missing bracket, a stray comma, or names and strings that "
                         "are not in double quotes");
    *root = (const struct json *)tree;
    return rest.size ? malformed(&screening, stop, "there is text after the value")
                     : !context->is_late;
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
    case cJSON_Raw:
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

const struct array_rows *json_scanned_rows(const struct json *value)
{
    return cJSON_IsRaw(node(value)) ? (const void *)node(value)->valuestring : NULL;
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
