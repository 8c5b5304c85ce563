#include "api/options.h"

#include "api/values.h"
#include "base/spelling.h"
#include "judge/export/exporters.h"
#include "judge/generate.h"
#include "judge/test_set.h"
#include "maze/walker.h"
#include "read/text/number_names.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* clang-format off */
const struct option_spec option_table[OPTION_ID_COUNT] = {
    [OPTION_MAZE] = {"maze", TYPE_DOCUMENT, FOR_SOLVERS, ON_ALL | CHANGES_READING,
        0, 0, NULL, "[\"S.\", \"#E\"]", "the rows of the maze"},
    [OPTION_TEXT] = {"text", TYPE_DOCUMENT, FOR_SOLVERS, ON_ALL | CHANGES_READING,
        0, 0, NULL, "\"S.\\n#E\\n\"", "a whole file"},
    [OPTION_KIND] = {"kind", TYPE_WORD, FOR_GENERATE, ON_ALL,
        0, 0, maze_kind_names, "gates", "open, scatter, rooms, labyrinth, serpentine or gates"},
    [OPTION_N] = {"n", TYPE_INTEGER, FOR_SOLVERS | FOR_GENERATE, ON_MAZES | CHANGES_READING,
        0, MAX_CELLS, NULL, "30", "the side of the maze; for a pack, the largest"},
    [OPTION_K] = {"k", TYPE_INTEGER, FOR_SOLVE | FOR_GENERATE, ON_ALL,
        0, MAX_TICKS, NULL, "5", "the ticks that each size but the last lasts"},
    [OPTION_SIZES] = {"sizes", TYPE_INTEGERS, FOR_SOLVE, ON_ALL,
        1, MAX_SIZE, NULL, "5,3,1", "the sizes of the body, decreasing"},
    [OPTION_DURATIONS] = {"durations", TYPE_INTEGERS, FOR_SOLVE, ON_ALL,
        0, MAX_TICKS, NULL, "5,20", "the ticks of each size but the last, in place of k"},
    [OPTION_START] = {"start", TYPE_CELL, FOR_SOLVE, ON_ALL,
        0, MAX_CELLS, NULL, "2,2", "row and column, counted from 0"},
    [OPTION_GOAL] = {"goal", TYPE_CELL, FOR_SOLVERS, ON_MAZES,
        0, MAX_CELLS, NULL, "6,6", "row and column, counted from 0"},
    [OPTION_SOURCES] = {"sources", TYPE_PAIRS, FOR_DIFFUSE, ON_ALL,
        -MAX_COORDINATE, MAX_COORDINATE, NULL, "0,0;3,4", "x,y on the plane; row,col in a maze"},
    [OPTION_TIME] = {"time", TYPE_INTEGER, FOR_DIFFUSE | FOR_GENERATE, ON_ALL,
        0, MAX_TICKS, NULL, "2020", "the ticks that the ink spreads for"},
    [OPTION_CHARSET] = {"charset", TYPE_STRING, FOR_SOLVERS, ON_TEXT,
        0, 0, NULL, "GBK", "the encoding of the file, if it is not UTF-8"},
    [OPTION_WALL] = {"wall", TYPE_SYMBOLS, FOR_SOLVERS, ON_CELLS | CHANGES_READING,
        0, 0, NULL, "0", "the symbols that are wall"},
    [OPTION_FLOOR] = {"floor", TYPE_SYMBOLS, FOR_SOLVERS, ON_CELLS | CHANGES_READING,
        0, 0, NULL, ".", "the symbols that are floor"},
    [OPTION_MARKER] = {"marker", TYPE_SYMBOLS, FOR_DIFFUSE, ON_CELLS | ON_ROOMS | CHANGES_READING,
        0, 0, NULL, "H", "the symbols that mark sources"},
    [OPTION_START_MARKER] = {"start_marker", TYPE_SYMBOLS,
        FOR_SOLVE, ON_CELLS | ON_ROOMS | CHANGES_READING,
        0, 0, NULL, "M", "the symbols that mark the start, in place of S and A"},
    [OPTION_GOAL_MARKER] = {"goal_marker", TYPE_SYMBOLS,
        FOR_SOLVERS, ON_CELLS | ON_ROOMS | CHANGES_READING,
        0, 0, NULL, "T", "the symbols that mark the goal, in place of E, G, B and F"},
    [OPTION_NUMBERS] = {"numbers", TYPE_WORDS, FOR_SOLVERS, ON_TEXT | CHANGES_READING,
        0, 0, number_words, "cols,rows", "what the numbers above and below the data are, or none"},
    [OPTION_BASE] = {"base", TYPE_INTEGER, FOR_SOLVERS, ON_ALL | CHANGES_READING,
        0, 1, NULL, "1", "1 if coordinates in those numbers and in print count from 1"},
    [OPTION_CASES] = {"cases", TYPE_WORD, FOR_SOLVERS, ON_TEXT,
        0, 0, WORDS("count", "all"), "count",
        "the file holds several cases: its first number says how many, or all that follow"},
    [OPTION_LISTED] = {"listed", TYPE_WORD, FOR_SOLVERS, ON_CELLS | CHANGES_READING,
        0, 0, WORDS("wall", "floor"), "wall", "in place of rows, pairs name the cells of this role"},
    [OPTION_SIDES] = {"sides", TYPE_STRING, FOR_SOLVERS, ON_ROOMS | CHANGES_READING,
        0, 0, NULL, "WNES", "each cell is a room, and its bits are the walls on these sides"},
    [OPTION_UNIT] = {"unit", TYPE_WORD, FOR_SOLVERS, ON_PIXELS | CHANGES_READING,
        0, 0, WORDS("pixel", "room"), "room", "what counts as a cell in a picture: pixel or room"},
    [OPTION_THRESHOLD] = {"threshold", TYPE_INTEGER, FOR_SOLVERS, ON_PIXELS | CHANGES_READING,
        1, 255, NULL, "200", "pixels with a brightness below this are wall, whatever is seen"},
    [OPTION_INVERT] = {"invert", TYPE_BOOLEAN, FOR_SOLVERS, ON_PIXELS | CHANGES_READING,
        0, 0, NULL, "true", "the light pixels are the walls; if false, the dark ones"},
    [OPTION_OUTSIDE] = {"outside", TYPE_WORD, FOR_SOLVERS, ON_CELLS | ON_PIXELS | CHANGES_READING,
        0, 0, WORDS("wall", "floor"), "floor", "the blank margin round the maze: wall or floor"},
    [OPTION_WEIGHTED] = {"weighted", TYPE_BOOLEAN, FOR_SOLVERS, ON_CELLS | CHANGES_READING,
        0, 0, NULL, "true", "each cell is the ticks of a step onto it, and 0 is wall"},
    [OPTION_COSTS] = {"costs", TYPE_COSTS, FOR_SOLVERS, ON_CELLS | CHANGES_READING,
        1, MAX_WEIGHT, NULL, "~:5,^:9", "the ticks of a step onto each of these symbols"},
    [OPTION_DIAGONAL] = {"diagonal", TYPE_WORD, FOR_SOLVERS, ON_ALL & ~ON_ROOMS,
        0, 0, diagonal_words, "no_corners",
        "diagonal steps: never, no_corners, one_corner or always"},
    [OPTION_DIAGONAL_COST] = {"diagonal_cost", TYPE_DECIMAL, FOR_SOLVE, ON_ALL,
        1, 2, NULL, "sqrt2", "how many times a straight step's cost a diagonal one has"},
    [OPTION_GOALS] = {"goals", TYPE_PAIRS, FOR_SOLVE, ON_ALL,
        0, MAX_CELLS, NULL, "0,4;7,7", "several goals; the route ends on the one reached first"},
    [OPTION_ESCAPE] = {"escape", TYPE_BOOLEAN, FOR_SOLVE, ON_ALL,
        0, 0, NULL, "true", "the goals are all floor on the edge of the maze"},
    [OPTION_START_IS_EXIT] = {"start_is_exit", TYPE_BOOLEAN, FOR_SOLVE, ON_ALL,
        0, 0, NULL, "true", "with escape: a start on the edge is out at time 0"},
    [OPTION_CLOSEST] = {"closest", TYPE_BOOLEAN, FOR_SOLVE, ON_ALL,
        0, 0, NULL, "true", "without a route, add the cell that comes nearest to a goal"},
    [OPTION_PREFER] = {"prefer", TYPE_STRING, FOR_SOLVE, ON_ALL,
        0, 0, NULL, "DLRU", "of the fastest routes: the first in this alphabet, or straight"},
    [OPTION_FIRE] = {"fire", TYPE_SYMBOLS, FOR_SOLVE, ON_CELLS | CHANGES_READING | OF_RULE,
        0, 0, NULL, "F", "the symbols of cells that burn at time 0"},
    [OPTION_BREAKS] = {"breaks", TYPE_INTEGER, FOR_SOLVE, ON_CELLS | OF_RULE,
        0, MAX_TICKS, NULL, "1", "how many wall cells the route may pass through"},
    [OPTION_STEPS] = {"steps", TYPE_PAIRS, FOR_SOLVERS, ON_CELLS | OF_RULE,
        -MAX_JUMP, MAX_JUMP, WORDS("knight"), "0,1;1,2",
        "the moves: knight, or pairs with all their turns and mirror images"},
    [OPTION_LAYERS] = {"layers", TYPE_INTEGER, FOR_SOLVERS, ON_CELLS | CHANGES_READING | OF_RULE,
        1, MAX_CELLS, NULL, "3", "the rows are so many layers, with steps from each to the next"},
    [OPTION_PORTALS] = {"portals", TYPE_SYMBOLS, FOR_SOLVE, ON_CELLS | CHANGES_READING | OF_RULE,
        0, 0, NULL, "PQ", "symbols of two cells each: a step onto one ends on the other"},
    [OPTION_ARROWS] = {"arrows", TYPE_SYMBOLS, FOR_SOLVE, ON_CELLS | CHANGES_READING | OF_RULE,
        0, 0, NULL, "'^v<>'", "the symbols of cells that lead only up, down, left and right"},
    [OPTION_KEYS] = {"keys", TYPE_SYMBOLS, FOR_SOLVE, ON_CELLS | CHANGES_READING | OF_RULE,
        0, 0, NULL, "a..d", "the symbols of keys, in the order of their doors"},
    [OPTION_DOORS] = {"doors", TYPE_SYMBOLS, FOR_SOLVE, ON_CELLS | CHANGES_READING | OF_RULE,
        0, 0, NULL, "A..D", "the symbols of cells that only their key opens"},
    [OPTION_REGIONS] = {"regions", TYPE_BOOLEAN, FOR_DIFFUSE, ON_MAZES | CHANGES_READING,
        0, 0, NULL, "true", "count the drops that it takes to ink all floor"},
    [OPTION_PRINT] = {"print", TYPE_STRING, FOR_SOLVERS, ON_ALL | CHANGES_READING,
        0, 0, NULL, "'{time}\\n{letters}'", "a template for the answer"},
    [OPTION_PRINT_ELSE] = {"print_else", TYPE_STRING, FOR_SOLVERS, ON_MAZES | CHANGES_READING,
        0, 0, NULL, "NO", "the answer if there is no route, or floor stays without ink"},
    [OPTION_PATH] = {"path", TYPE_WORD, FOR_SOLVERS, ON_ALL,
        0, 0, WORDS("cells", "moves", "none"), "moves",
        "how JSON gives the route: cells, moves or none"},
    [OPTION_DISTANCES] = {"distances", TYPE_BOOLEAN, FOR_DIFFUSE, ON_MAZES,
        0, 0, NULL, "true", "add each cell's arrival time to the JSON"},
    [OPTION_ECHO] = {"echo", TYPE_BOOLEAN, FOR_SOLVERS, ON_ALL | CHANGES_READING,
        0, 0, NULL, "true", "add the maze and the sources, as read, to the JSON"},
    [OPTION_STRICT] = {"strict", TYPE_BOOLEAN, FOR_SOLVERS, ON_ALL,
        0, 0, NULL, "true", "refuse all but an exact contest file"},
    [OPTION_TASK] = {"task", TYPE_WORD,
        FOR_SOLVERS | FOR_CHECK | FOR_GENERATE | FOR_PACK | FOR_VALIDATOR | FOR_STATEMENT, ON_ALL,
        0, 0, WORDS("solve", "diffuse"), "diffuse", "the problem: solve or diffuse"},
    [OPTION_OUTPUT] = {"output", TYPE_STRING, FOR_CHECK, ON_ALL,
        0, 0, NULL, "16", "what the contestant printed"},
    [OPTION_ANSWER] = {"answer", TYPE_STRING, FOR_CHECK, ON_ALL,
        0, 0, NULL, "16", "the jury's answer, which must be right"},
    [OPTION_ACCEPT] = {"accept", TYPE_WORD, FOR_CHECK | FOR_PACK, ON_ALL,
        0, 0, WORDS("fastest", "any"), "any", "the routes that are right: fastest or any"},
    [OPTION_NEEDS_ROUTE] = {"needs_route", TYPE_BOOLEAN,
        FOR_CHECK | FOR_PACK | FOR_CHECKER | FOR_VALIDATOR | FOR_STATEMENT, ON_ALL,
        0, 0, NULL, "true", "contestants must print a route after the number"},
    [OPTION_HIDE_ANSWER] = {"hide_answer", TYPE_BOOLEAN, FOR_CHECK, ON_ALL,
        0, 0, NULL, "false", "false: the message gives the answer; true: not even expected does"},
    [OPTION_LANG] = {"lang", TYPE_WORD, FOR_CHECK | FOR_PACK | FOR_CHECKER | FOR_STATEMENT, ON_ALL,
        0, 0, language_codes, "zh", "the language of what contestants read: en or zh"},
    [OPTION_DIAGNOSE] = {"diagnose", TYPE_BOOLEAN, FOR_BATCH, ON_ALL,
        0, 0, NULL, "true", "add the mistakes that fit every checked output to the JSON"},
    [OPTION_JUDGE] = {"judge", TYPE_WORD, FOR_PACK | FOR_CHECKER | FOR_VALIDATOR, ON_ALL,
        0, 0, exporter_words, "icpc", "plain, icpc, dmoj, hydro, luogu, hustoj or qingdaou"},
    [OPTION_ALLOW] = {"allow", TYPE_WORDS, FOR_PACK, ON_ALL,
        0, 0, allowance_words, "no_route,thin",
        "what tests may have: no_route, open_edge, many, thin, trivial; or none, or all"},
    [OPTION_HARD] = {"hard", TYPE_BOOLEAN, FOR_PACK | FOR_STATEMENT, ON_ALL,
        0, 0, NULL, "true", "the walker's usual solution is too slow for two of the tests"},
    [OPTION_TIME_LIMIT_MS] = {"time_limit_ms", TYPE_INTEGER, FOR_PACK | FOR_STATEMENT, ON_ALL,
        100, 60000, NULL, "2000", "the contestants' time for each test"},
    [OPTION_ITEMS] = {"items", TYPE_DOCUMENT, FOR_BATCH, ON_ALL,
        0, 0, NULL, "[{\"text\": \"SE\"}]", "the requests"},
    [OPTION_SCENARIO] = {"scenario", TYPE_STRING, FOR_BATCH, ON_ALL,
        0, 0, NULL, "a.map.scen", "a Moving AI scenario, in place of items"},
    [OPTION_ID] = {"id", TYPE_STRING, FOR_ITEM, ON_ALL,
        0, 0, NULL, "a7", "a name or number that comes back in the item's result"},
    [OPTION_OP] = {"op", TYPE_WORD, FOR_ITEM | FOR_BATCH, ON_ALL,
        0, 0, WORDS("solve", "diffuse", "check"), "diffuse", "the operation of an item"},
    [OPTION_COUNT] = {"count", TYPE_INTEGER, FOR_GENERATE | FOR_PACK, ON_ALL,
        1, MAX_TESTS, NULL, "20", "the tests of a pack, from 10; the sources of a generated test"},
    [OPTION_SEED] = {"seed", TYPE_INTEGER, FOR_GENERATE | FOR_PACK, ON_ALL,
        0, INT64_MAX - 1, NULL, "7", "it gives the same bytes again; without it, a pack is random"},
    [OPTION_FORMAT] = {"format", TYPE_WORD, FOR_WHOLE, ON_ALL,
        0, 0, format_words, "json", "the form of the result"},
    [OPTION_DEADLINE_MS] = {"deadline_ms", TYPE_INTEGER, FOR_ALL, ON_ALL,
        1, MAX_TICKS, NULL, "500", "give up after this many milliseconds"},
};
/* clang-format on */

const struct option_spec *option_named(struct slice name)
{
    for (size_t id = 0; name.size && id < OPTION_ID_COUNT; id++)
        if (to_lower(name.data[0]) == option_table[id].name[0] &&
            slice_is_nocase(name, option_table[id].name))
            return &option_table[id];
    return NULL;
}

bool option_lists_symbols(struct slice name)
{
    const struct option_spec *option = option_named(name);
    return option && (option->type == TYPE_SYMBOLS || option->type == TYPE_COSTS);
}

/* What other programs, and the other operation, call an option. */
static const char *synonym_of(struct slice name, unsigned scope)
{
    static const char *const synonyms[][2] = {
        {"grid", "maze"},           {"map", "maze"},      {"end", "goal"},
        {"target", "goal"},         {"exit", "goal"},     {"goals", "goal"},
        {"start", "sources"},       {"sources", "start"}, {"start_marker", "marker"},
        {"marker", "start_marker"},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (slice_is_nocase(name, synonyms[i][0]) &&
            option_named(slice_of(synonyms[i][1]))->scope & scope)
            return synonyms[i][1];
    return NULL;
}

static bool refuse_unknown(struct context *context, unsigned scope, struct slice name)
{
    const struct excerpt shown = excerpt(name);
    const struct cause cause = CAUSE(UNKNOWN_OPTION, .option = shown.text);
    const char *const synonym = synonym_of(name, scope);
    if (option_named(name) && !synonym)
        return FAIL(&context->report, cause,
                    "This operation has no option \"%s\", which belongs to another. Leave it out.",
                    shown.text);

    struct nearest_name nearest = {.typed = synonym ? slice_of(synonym) : name};
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (option_table[id].scope & scope)
            nearest_name_offer(&nearest, option_table[id].name);
    return FAIL(&context->report, cause, "%s \"%s\". The nearest one is \"%s\".",
                option_named(name) ? "This operation has no option" : "There is no option",
                shown.text, nearest.name);
}

/* The names that one place has given so far. */
struct place_names {
    bool seen[OPTION_ID_COUNT];
};

static const struct option_spec *admit(struct context *context, unsigned scope, struct slice name,
                                       struct place_names *names)
{
    const struct option_spec *option = option_named(name);
    if (!option || !(option->scope & scope)) {
        refuse_unknown(context, scope, name);
        return NULL;
    }
    if (names->seen[option - option_table]) {
        report_error(&context->report, CAUSE(BAD_OPTION, .option = option->name),
                     "%s is given twice. Give it once.", option->name);
        return NULL;
    }
    names->seen[option - option_table] = true;
    return option;
}

static void keep_first(struct options *options, const struct option_spec *option,
                       const struct value *value)
{
    struct value *slot = &options->of[option - option_table];
    if (!slot->given) {
        *slot = *value;
        slot->given = true;
    }
}

/* URL encoders write a list as goal=6&goal=6. Such fields are joined into the first of them. */
static bool join_list_items(struct context *context, struct field *first, const struct field *end)
{
    const struct option_spec *option = option_named(first->name);
    if (!option || !value_is_list(option) || context->report.channel == CHANNEL_COMMAND)
        return true;

    const char separator = option->type == TYPE_PAIRS ? ';' : ',';
    size_t size = first->value.size;
    for (const struct field *field = first; field < end; field++) {
        if (!slice_is_nocase(field->name, option->name))
            continue;
        if (!field->value.size || slice_has(field->value, separator))
            return true;
        size += field > first ? 1 + field->value.size : 0;
    }

    char *const joined = arena_take(&context->arena, size, 1);
    if (!joined)
        return false;
    char *to = mempcpy(joined, first->value.data, first->value.size);
    for (struct field *field = first + 1; field < end; field++) {
        if (slice_is_nocase(field->name, option->name)) {
            *to++ = separator;
            to = mempcpy(to, field->value.data, field->value.size);
            field->is_joined = true;
        }
    }
    first->value = (struct slice){joined, size};
    return true;
}

bool options_add_fields(struct context *context, const struct fields *fields,
                        struct options *options)
{
    struct place_names names = {0};
    for (size_t i = 0; i < fields->count; i++) {
        struct field *field = &fields->items[i];
        if (field->is_joined)
            continue;
        const struct option_spec *option = admit(context, options->scope, field->name, &names);
        struct value value = {0};
        if (!option || !join_list_items(context, field, fields->items + fields->count) ||
            !value_from_text(context, option, field->value, &value))
            return false;
        keep_first(options, option, &value);
    }
    return true;
}

bool options_add_object(struct context *context, const struct json *object, struct options *options)
{
    struct place_names names = {0};
    JSON_EACH(member, object) {
        /* Typed clients send null for the fields of other operations. */
        if (json_kind(member) == JSON_NULL && option_named(json_name(member)))
            continue;
        const struct option_spec *option =
            admit(context, options->scope, json_name(member), &names);
        struct value value = {0};
        if (!option || !value_from_json(context, option, member, &value))
            return false;
        keep_first(options, option, &value);
    }
    return true;
}

bool options_narrow(struct context *context, unsigned scope, struct options *options)
{
    options->scope = scope;
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (options->of[id].given && !(option_table[id].scope & scope))
            return refuse_unknown(context, scope, slice_of(option_table[id].name));
    return true;
}

const char *options_find_unfit(const struct options *options, unsigned trait)
{
    for (size_t id = 0; id < OPTION_ID_COUNT; id++) {
        const struct value *value = &options->of[id];
        const bool can_be_false = option_table[id].type == TYPE_BOOLEAN || id == OPTION_DIAGONAL;
        if (value->given && !(option_table[id].traits & trait) && (!can_be_false || value->integer))
            return option_table[id].name;
    }
    return NULL;
}

void options_apply_deadline(const struct options *options, int64_t began, struct context *context)
{
    const struct value *deadline = &options->of[OPTION_DEADLINE_MS];
    if (deadline->given)
        deadline_shorten(&context->deadline, began + deadline->integer * MILLISECOND,
                         DEADLINE_OF_OPTION);
}
