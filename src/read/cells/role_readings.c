/* Every way to share out the roles among the main symbols is weighed, and the best are noted. */
#include "read/cells/role_readings.h"

#include <math.h>

enum {
    COMMON_SYMBOLS = 4,
    MAIN_SYMBOLS = 8,  /* those, and the ones that may mark an end */
    BEST_READINGS = 6, /* which leaves a trial each for the swap of the first, and for costs */
    MANY_NUMBERS = 4,
    PLAN_EFFORT = 100, /* nanoseconds */
};

/* Against a reading with no floor, or with two symbols and no wall. */
enum { EVIDENCE_NO_MAZE = -2 * EVIDENCE_BOTH_ENDS };

/* Trials are few, so a plan falls behind by this much for each that is like it and chosen. */
enum { COST_OF_LIKENESS = 5 };

struct plan {
    int evidence;
    uint8_t roles[CODE_COUNT];
};

struct planner {
    const struct symbol_table *table;
    const struct census *census;
    int8_t solidity[CODE_COUNT]; /* the evidence that a symbol is wall, and not floor */
    uint8_t usual[CODE_COUNT];   /* its role as the request has it */
    int main_count;
    uint8_t main[MAIN_SYMBOLS];
    int best_count;
    struct plan best[BEST_READINGS + 1];
    int next_merit; /* of the plan after those, so far */
};

static bool is_free(const struct symbol_table *table, uint8_t code)
{
    return !(table->listed[code] && table->roles[code]) &&
           !(table->options->weighted && (is_digit((char)code) || code >= CODE_BARRED));
}

static int solidity_of(const struct symbol_table *table, const struct census *census, uint8_t code)
{
    const struct excerpt symbol = symbol_text(table, code);
    if (census->counts[code] == 1)
        return usual_role(code) == ROLE_WALL || (is_number_code(table, code) && code != '0')
                   ? EVIDENCE_HABIT
                   : -EVIDENCE_HABIT;
    if (strstr("#█■▓⬛", symbol.text))
        return EVIDENCE_CUSTOM;
    if (code == ' ' || (code == '.' && !census->counts[' ']))
        return -EVIDENCE_CUSTOM;
    if (usual_role(code))
        return usual_role(code) == ROLE_WALL ? EVIDENCE_HABIT : -EVIDENCE_HABIT;
    return is_number_code(table, code) || strstr("Ww|", symbol.text) ? EVIDENCE_HABIT
                                                                     : -EVIDENCE_HABIT;
}

static bool is_for_ink(const struct planner *planner)
{
    return planner->table->options->start_list == LIST_MARKER;
}

/* A walker has one start. Only a usual marker is taken for several goals. */
static bool may_mark(const struct planner *planner, uint8_t code, enum role end)
{
    const struct read_options *options = planner->table->options;
    if (code == ' ' || (end == ROLE_START ? options->start_is_given : options->goal_is_given))
        return false;
    if (planner->census->counts[code] == 1)
        return true;
    if (is_for_ink(planner))
        return end == ROLE_START;
    return end == ROLE_GOAL && planner->usual[code] == ROLE_GOAL;
}

/* Of two ends, the start is the one for which this is less. */
static int64_t rank_as_goal(const struct planner *planner, uint8_t code)
{
    const char letter = to_lower((char)code);
    const int64_t leaning = letter == 's' || letter == 'a' ? -1 : strchr("egbfxtd", letter) != NULL;
    const struct census *census = planner->census;
    return 2 * leaning * MAX_CELLS +
           (is_digit(letter) ? letter : (int64_t)grid_index(&census->size, census->first[code]));
}

static int evidence_of_symbol(const struct planner *planner, uint8_t code, enum role role)
{
    if (role == ROLE_WALL || role == ROLE_FLOOR)
        return role == ROLE_WALL ? planner->solidity[code] : -planner->solidity[code];
    if (planner->census->counts[code] > 1)
        return -abs(planner->solidity[code]);
    return planner->table->roles[code] == role ? EVIDENCE_MARKER : 0;
}

/* Whether the roles do no more than pass over one odd cell, which may be a slip of the hand. */
static bool excuse_typo(const struct planner *planner, const uint8_t roles[CODE_COUNT])
{
    const struct census *census = planner->census;
    int64_t odd_cells = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const enum role usual = (enum role)planner->usual[code];
        const bool is_idle_marker = usual >= ROLE_START && !may_mark(planner, code, usual);
        if (usual ? roles[code] != usual && !is_idle_marker : roles[code] > ROLE_FLOOR)
            return false;
        odd_cells += usual ? 0 : census->counts[code];
    }
    return odd_cells == 1;
}

static int evidence_of(const struct planner *planner, const uint8_t roles[CODE_COUNT])
{
    const struct census *census = planner->census;
    int64_t on_edge[ROLE_GOAL + 1] = {0};
    int symbols[ROLE_GOAL + 1] = {0}; /* of the walls and the floor, only those that recur */
    int evidence = excuse_typo(planner, roles) ? EVIDENCE_TYPO : 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        on_edge[roles[code]] += census->on_edge[code];
        symbols[roles[code]] += roles[code] >= ROLE_START || census->counts[code] > 1;
        evidence += evidence_of_symbol(planner, code, (enum role)roles[code]);
    }
    if (symbols[ROLE_START] && (symbols[ROLE_GOAL] || is_for_ink(planner)))
        evidence += EVIDENCE_BOTH_ENDS;
    if (!symbols[ROLE_FLOOR] || (!symbols[ROLE_WALL] && symbols[ROLE_FLOOR] > 1))
        return evidence + EVIDENCE_NO_MAZE;

    /* It may have two gaps, and a tenth more. */
    const bool has_inside = MIN(census->size.rows, census->size.cols) >= LEAST_WALLED_SIDE;
    const bool is_walled = has_inside && on_edge[ROLE_FLOOR] <= 2 + on_edge[ROLE_WALL] / 10 &&
                           on_edge[ROLE_WALL] > 2 * on_edge[ROLE_FLOOR];
    return evidence + (is_walled ? EVIDENCE_OUTER_WALL : 0);
}

/* 1 if they have the same walls, and 2 if the same ends too. A wall of one cell does not count. */
static int likeness_of(const struct planner *planner, const struct plan *one,
                       const struct plan *other)
{
    bool have_same_ends = true;
    for (int i = 0; i < planner->main_count; i++) {
        const uint8_t code = planner->main[i];
        if (planner->census->counts[code] > 1 &&
            (one->roles[code] == ROLE_WALL) != (other->roles[code] == ROLE_WALL))
            return 0;
        have_same_ends &= (one->roles[code] >= ROLE_START) == (other->roles[code] >= ROLE_START);
    }
    return 1 + have_same_ends;
}

static bool is_chosen(const struct planner *planner, const struct plan *plan)
{
    for (int i = 0; i < planner->best_count; i++)
        if (memcmp(planner->best[i].roles, plan->roles, sizeof plan->roles) == 0)
            return true;
    return false;
}

static void consider(struct planner *planner, struct plan *plan)
{
    int merit = plan->evidence = evidence_of(planner, plan->roles);
    for (int i = 0; i < planner->best_count; i++)
        merit -= COST_OF_LIKENESS * likeness_of(planner, plan, &planner->best[i]);
    if (merit > planner->next_merit && !is_chosen(planner, plan)) {
        planner->best[planner->best_count] = *plan;
        planner->next_merit = merit;
    }
}

/* `start` and `goal` are places among the main symbols, or -1. */
static void consider_walls(struct planner *planner, struct plan *plan, int start, int goal)
{
    const unsigned ends = (start < 0 ? 0 : 1U << start) | (goal < 0 ? 0 : 1U << goal);
    for (unsigned walls = 0; walls < 1U << planner->main_count; walls++) {
        if (walls & ends)
            continue;
        for (int i = 0; i < planner->main_count; i++)
            plan->roles[planner->main[i]] = walls >> i & 1 ? ROLE_WALL : ROLE_FLOOR;
        if (start >= 0)
            plan->roles[planner->main[start]] = ROLE_START;
        if (goal >= 0)
            plan->roles[planner->main[goal]] = ROLE_GOAL;
        consider(planner, plan);
    }
}

static bool may_be_ends(const struct planner *planner, int start, int goal)
{
    const uint8_t *main = planner->main;
    if (start >= 0 && (planner->table->options->lists[planner->table->options->start_list].data ||
                       !may_mark(planner, main[start], ROLE_START)))
        return false;
    if (goal >= 0 && (planner->table->options->lists[LIST_GOAL].data ||
                      !may_mark(planner, main[goal], ROLE_GOAL)))
        return false;
    if (start < 0 || goal < 0)
        return true;
    const bool could_swap =
        may_mark(planner, main[start], ROLE_GOAL) && may_mark(planner, main[goal], ROLE_START);
    return start != goal &&
           (!could_swap || rank_as_goal(planner, main[start]) < rank_as_goal(planner, main[goal]));
}

/* The commonest come first, then the usual markers, and then the rarest. */
static void choose_main_symbols(struct planner *planner)
{
    const struct census *census = planner->census;
    for (int64_t most = 0;
         most > INT64_MIN &&
         planner->main_count<MAIN_SYMBOLS; planner->main_count += most> INT64_MIN) {
        most = INT64_MIN;
        uint8_t chosen = 0;
        for (int i = 0; i < census->kinds; i++) {
            const uint8_t code = census->order[i];
            const bool is_marker = planner->table->roles[code] >= ROLE_START;
            const int64_t rarity = is_marker ? 0 : -census->counts[code];
            const int64_t claim =
                planner->main_count < COMMON_SYMBOLS ? census->counts[code] : rarity;
            if (claim > most && is_free(planner->table, code) &&
                !memchr(planner->main, code, (size_t)planner->main_count)) {
                most = claim;
                chosen = code;
            }
        }
        planner->main[planner->main_count] = chosen;
    }
}

/* False if no plan is left. */
static bool choose_next(struct context *context, struct planner *planner, struct plan *plan)
{
    const size_t effort = (PLAN_EFFORT + 4 * (size_t)planner->census->kinds) << planner->main_count;
    planner->next_merit = INT32_MIN;
    for (int start = -1; start < planner->main_count; start++)
        for (int goal = -1; goal < planner->main_count; goal++)
            if (may_be_ends(planner, start, goal) && context_spend(context, effort))
                consider_walls(planner, plan, start, goal);
    return planner->next_merit > INT32_MIN;
}

static void find_best(struct context *context, struct planner *planner)
{
    const struct symbol_table *table = planner->table;
    const struct census *census = planner->census;
    struct plan plan = {0};
    for (int code = 0; code < CODE_COUNT; code++) {
        if (census->counts[code]) {
            planner->solidity[code] = (int8_t)solidity_of(table, census, (uint8_t)code);
            planner->usual[code] = (uint8_t)census_role(census, table, (uint8_t)code);
        }
        const bool is_solid =
            planner->solidity[code] > 0 || 2 * census->on_edge[code] > census->counts[code];
        if ((table->listed[code] || census->counts[code]) && !is_free(table, (uint8_t)code))
            plan.roles[code] = table->roles[code];
        else if (census->counts[code])
            plan.roles[code] = is_solid ? ROLE_WALL : ROLE_FLOOR;
    }
    choose_main_symbols(planner);
    while (planner->best_count < BEST_READINGS && choose_next(context, planner, &plan))
        planner->best_count++;
}

static void add_swap_of_first(struct planner *planner)
{
    struct plan *swap = &planner->best[planner->best_count];
    *swap = planner->best[0];
    for (int code = 0; code < CODE_COUNT; code++)
        if (swap->roles[code] && swap->roles[code] <= ROLE_FLOOR &&
            is_free(planner->table, (uint8_t)code))
            swap->roles[code] = swap->roles[code] == ROLE_WALL ? ROLE_FLOOR : ROLE_WALL;
    swap->evidence = evidence_of(planner, swap->roles);
    planner->best_count += !is_chosen(planner, swap);
}

/* Numbers get commas between them. A comma that is a symbol comes first, and then none do. */
static void write_list(const struct symbol_table *table, const struct plan *plan,
                       enum symbol_list list, struct buffer *out)
{
    const enum role role = list_role(list);
    const bool has_comma = plan->roles[','] == role;
    bool has_number = false;
    char storage[READING_SIZE];
    struct buffer symbols = buffer_over(storage, sizeof storage);
    for (int code = 0; code < CODE_COUNT; code++)
        has_number |= plan->roles[code] == role && is_number_code(table, code);
    buffer_add_text(&symbols, has_comma ? "," : "");
    for (int code = 0; code < CODE_BARRED; code++)
        if (plan->roles[code] == role && code != ',' && !table->costs[code] &&
            !table->features[code])
            buffer_format(&symbols, "%s%s", symbols.size && has_number && !has_comma ? "," : "",
                          symbol_text(table, code).text);

    /* Beside a list of walls, blanks are floor anyway. Listed, they would make the margins cells.
     */
    const bool is_implied = out->size && slice_equal(buffer_slice(&symbols), slice_of(" ")) &&
                            !table->options->lists[list].data;
    if (symbols.size && !is_implied)
        buffer_format(out, CURE("%s=%s"), list_option(table->options, list),
                      buffer_string(&symbols));
    out->failed |= symbols.failed;
}

/* Whether it marks an end with an unusual symbol, though that has no partner, or another could. */
static bool guesses_at_ends(const struct planner *planner, const struct plan *plan)
{
    const struct census *census = planner->census;
    int ends = 0;
    int odd_ends = 0;
    int odd_cells = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const bool is_end = plan->roles[code] >= ROLE_START;
        const bool is_odd = census->counts[code] == 1 && !planner->table->roles[code];
        ends += is_end;
        odd_ends += is_odd && is_end;
        odd_cells += is_odd;
    }
    return odd_ends && (odd_cells > odd_ends || (ends == 1 && !is_for_ink(planner)));
}

static void note_plan(struct report *report, const struct planner *planner, const struct plan *plan,
                      enum standing standing)
{
    const enum symbol_list lists[] = {LIST_WALL, LIST_FLOOR, planner->table->options->start_list,
                                      LIST_GOAL};
    char storage[READING_SIZE];
    struct buffer options = buffer_over(storage, sizeof storage);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        write_list(planner->table, plan, lists[i], &options);
    if (excuse_typo(planner, plan->roles) || guesses_at_ends(planner, plan))
        standing = STANDING_UNSAFE;
    if (*buffer_string(&options))
        report_reading(report, (struct guess){.standing = standing, .evidence = plan->evidence},
                       "%s", options.data);
}

/* Numbers of many sizes, or without a 0 among them, are more likely costs than kinds of tile. */
static void note_costs(struct report *report, const struct symbol_table *table,
                       const struct census *census, enum standing standing)
{
    int numbers = !census->counts['0'] && !census->counts['.'] && !census->counts[' '];
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        if (!is_number_code(table, code) && code != CODE_OTHER && !census_role(census, table, code))
            return;
        const bool is_wide = code >= CODE_BLOCK && code < CODE_BARRED;
        numbers += is_wide && !isfinite(table->numbers[code - CODE_BLOCK])
                       ? MANY_NUMBERS
                       : !census_role(census, table, code);
    }
    if (!table->options->weighted && !table->options->costs.count)
        report_reading(report,
                       (struct guess){.standing = standing,
                                      .evidence = numbers >= MANY_NUMBERS ? EVIDENCE_COSTS : 0},
                       "`weighted=true`");
}

void role_readings_note(struct context *context, const struct symbol_table *table,
                        const struct census *census, enum standing standing)
{
    note_costs(&context->report, table, census, standing);
    if (census->counts[CODE_OTHER] || census->counts[CODE_BROKEN] || table->merges_values)
        return;
    struct planner planner = {.table = table, .census = census};
    find_best(context, &planner);
    if (planner.best_count)
        add_swap_of_first(&planner);
    for (int i = 0; i < planner.best_count; i++)
        note_plan(&context->report, &planner, &planner.best[i], standing);
}
