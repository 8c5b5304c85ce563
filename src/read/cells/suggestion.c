#include "read/cells/suggestion.h"

#include "read/cells/doubts.h"
#include "wire/token.h"

#include <math.h>

enum { MAX_NAMED_SYMBOLS = 10, MANY_NUMBERS = 4 };

/* Of two rivals the rarer is the typo, even if it comes first. */
static enum role known_role(const struct symbol_table *table, const struct census *census,
                            uint8_t code)
{
    bool is_earlier = true;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t other = census->order[i];
        is_earlier &= other != code;
        if (are_rivals(table, code, other) &&
            census->counts[other] + is_earlier > census->counts[code])
            return ROLE_NONE;
    }
    return symbol_role(table, code);
}

struct proposal {
    const struct symbol_table *table;
    const struct census *census;
    uint8_t roles[CODE_COUNT];
    int64_t cells[ROLE_GOAL + 1]; /* in each role */
};

static void propose(struct proposal *proposal, uint8_t code, enum role role)
{
    proposal->cells[proposal->roles[code]] -= proposal->census->counts[code];
    proposal->cells[role] += proposal->census->counts[code];
    proposal->roles[code] = (uint8_t)role;
}

/* A usual marker that fills the maze is none, if one of its kind stands alone. */
static void doubt_crowded_markers(struct proposal *proposal)
{
    const struct census *census = proposal->census;
    bool has_lone[ROLE_GOAL + 1] = {0};
    for (int code = 0; code < CODE_COUNT; code++)
        has_lone[proposal->roles[code]] |= census->counts[code] == 1;
    for (int code = 0; code < CODE_COUNT; code++)
        if (proposal->roles[code] >= ROLE_START && has_lone[proposal->roles[code]] &&
            census->counts[code] > 2 && !proposal->table->listed[code])
            propose(proposal, (uint8_t)code, ROLE_NONE);
}

static bool looks_solid(const struct symbol_table *table, uint8_t code)
{
    return code >= CODE_BLOCK && strstr("■▓⬛", symbol_text(table, code).text);
}

/* It may be a usual floor, if the spaces can be the floor in its place. */
static void propose_wall(struct proposal *proposal)
{
    const struct census *census = proposal->census;
    uint8_t outer = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const bool is_free =
            !proposal->roles[code] || (census->counts[' '] && !proposal->table->roles[code]);
        if (is_free && code != ' ' && (!outer || census->on_edge[code] > census->on_edge[outer]))
            outer = code;
        if (is_free && looks_solid(proposal->table, code)) {
            propose(proposal, code, ROLE_WALL);
            return;
        }
    }
    if (outer && (census->on_edge[outer] || proposal->cells[ROLE_FLOOR]))
        propose(proposal, outer, ROLE_WALL);
}

/* Those that stand more often in the outer wall than the floor does are part of it. */
static void propose_rest(struct proposal *proposal)
{
    const struct census *census = proposal->census;
    int64_t open_edge = 0;
    for (int code = 0; code < CODE_COUNT; code++)
        open_edge += proposal->roles[code] == ROLE_FLOOR || code == ' ' ? census->on_edge[code] : 0;
    const bool has_floor = proposal->cells[ROLE_FLOOR] || census->counts[' '];
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const enum role likely =
            has_floor && census->on_edge[code] > MAX(open_edge, 2) ? ROLE_WALL : ROLE_FLOOR;
        if (!proposal->roles[code])
            propose(proposal, code, usual_role(code) ? usual_role(code) : likely);
    }
}

static void propose_roles(struct proposal *proposal)
{
    const struct census *census = proposal->census;
    for (int code = 0; code < CODE_COUNT; code++)
        if (census->counts[code] || proposal->table->listed[code])
            propose(proposal, (uint8_t)code, known_role(proposal->table, census, (uint8_t)code));
    doubt_crowded_markers(proposal);
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const enum role end = proposal->cells[ROLE_START] ? ROLE_GOAL : ROLE_START;
        if (!proposal->roles[code] && census->counts[code] == 1 && code != ' ' &&
            !proposal->cells[end])
            propose(proposal, code, end);
    }
    if (!proposal->cells[ROLE_WALL])
        propose_wall(proposal);
    propose_rest(proposal);
}

/* Numbers of many sizes, or without a 0 among them, are more likely costs than kinds of tile. */
static bool are_costs(const struct symbol_table *table, const struct census *census)
{
    int numbers = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const bool is_number =
            is_number_code(table, code) || (table->has_values && code == CODE_OTHER);
        if (!is_number && !known_role(table, census, code))
            return false;
        const bool is_infinite = code >= CODE_BLOCK && code < CODE_BARRED &&
                                 !isfinite(table->numbers[code - CODE_BLOCK]);
        numbers += is_infinite ? MANY_NUMBERS : is_number && !known_role(table, census, code);
    }
    const bool has_floor = census->counts['0'] || census->counts['.'] || census->counts[' '];
    return !table->options->costs.count && numbers >= (has_floor ? MANY_NUMBERS : MANY_NUMBERS - 1);
}

/* A comma that is a symbol comes first, where it cannot be taken for a separator. */
static void write_list(const struct proposal *proposal, enum role role, struct buffer *list)
{
    const struct symbol_table *table = proposal->table;
    bool has_number = false;
    for (int code = 0; code < CODE_COUNT; code++)
        has_number |= proposal->roles[code] == role && is_number_code(table, code);
    buffer_add_text(list, proposal->roles[','] == role ? "," : "");
    for (int code = 0; code < CODE_BARRED; code++)
        if (proposal->roles[code] == role && code != ',' && !table->costs[code])
            buffer_format(list, "%s%s", list->size && has_number && table->has_values ? "," : "",
                          symbol_text(table, code).text);
}

void suggest_roles(struct report *report, const struct symbol_table *table,
                   const struct census *census)
{
    struct suggestion *suggestion = &report->error.suggestion;
    if (are_costs(table, census)) {
        suggestion->options[suggestion->count++] = (struct suggested_option){.name = "weighted"};
        report_spell_suggestion(report);
        return;
    }
    struct proposal proposal = {.table = table, .census = census};
    propose_roles(&proposal);
    const enum symbol_list lists[] = {LIST_WALL, LIST_FLOOR, table->options->start_list, LIST_GOAL};
    bool is_complete = !census->counts[CODE_OTHER];
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        struct suggested_option *option = &suggestion->options[suggestion->count];
        struct buffer list = buffer_over(option->symbols, sizeof option->symbols);
        option->name = list_kinds[lists[i]].option;
        write_list(&proposal, list_kinds[lists[i]].role, &list);
        suggestion->count += *buffer_string(&list) != '\0';
        is_complete &= !list.failed;
    }
    suggestion->count = is_complete ? suggestion->count : 0;
    report_spell_suggestion(report);
}

static bool refuse_cell(struct context *context, const struct symbol_table *table,
                        struct located_symbol cell)
{
    double number = 0;
    const bool is_number = token_is_number(slice_of(cell.text.text), &number);
    const bool is_heavy = is_number && table->options->weighted && number > MAX_WEIGHT;
    const char *fault = "is neither one printable symbol in UTF-8 nor a number. Correct it.";
    if (strstr(cell.text.text, "\xef\xbf\xbd"))
        fault = "is not a printable symbol in UTF-8. If the file is in another encoding, name it "
                "with " CURE("charset=") " beside it.";
    else if (is_heavy)
        fault = "weighs more than 1000000. If it stands for a wall, list it in " CURE(
            "wall=") " or write 0.";
    else if (is_number)
        fault = "is not a whole number. Scale all cells to whole numbers, for example by 100.";
    return FAIL(&context->report,
                CAUSE(BAD_SYMBOL, .place = cell.place, .limit = is_heavy ? MAX_WEIGHT : 0),
                "The cell \"%s\" at line %lld, column %lld %s", cell.text.text,
                (long long)cell.place.line, (long long)cell.place.column, fault);
}

bool refuse_symbols(struct context *context, const struct symbol_table *table,
                    const struct symbol_grid *grid, const struct census *census)
{
    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    uint8_t roles[CODE_COUNT] = {0};
    uint8_t first = 0;
    int count = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        roles[code] = (uint8_t)known_role(table, census, code);
        if (!roles[code] && (code == CODE_BROKEN || code < ' '))
            return refuse_cell(context, table, grid->locate(grid->origin, census->first[code]));
        if (roles[code] || count++ >= MAX_NAMED_SYMBOLS)
            continue;
        first = first ? first : code;
        buffer_format(&names, "%s\"%s\" (%lld cell%s)", names.size ? ", " : "",
                      symbol_text(table, code).text, (long long)census->counts[code],
                      census->counts[code] > 1 ? "s" : "");
    }

    /* A mistyped marker is what has left the true one without a role. */
    if (!doubts_check_markers(context, table, roles))
        return false;
    const struct place place = grid->locate(grid->origin, census->first[first]).place;
    const bool may_be_costs = is_number_code(table, first) && !are_costs(table, census);
    report_error(&context->report, CAUSE(BAD_SYMBOL, .place = place),
                 "No role is known for %s%s, first met at line %lld, column %lld. Without options, "
                 "a maze has one kind of wall and one of floor.%s",
                 buffer_string(&names), count > MAX_NAMED_SYMBOLS ? " and more" : "",
                 (long long)place.line, (long long)place.column,
                 may_be_costs
                     ? " If the numbers are the costs of the cells, give " CURE("weighted=true") "."
                     : "");
    suggest_roles(&context->report, table, census);
    return false;
}
