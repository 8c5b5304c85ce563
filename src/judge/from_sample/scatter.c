#include "judge/from_sample/scatter.h"

enum { MOST_MARKS = 8, CELLS_PER_MARK = 16 };

/* Each key that is carried may double a search, which must stay within so many states. */
enum { MOST_STATES = 1 << 22 };

/* Free floor will do if it is reached in this time, or, where that has no end, never. */
struct site {
    const struct arrivals *arrivals; /* NULL if any will do */
    int64_t from;
    int64_t before;
    bool may_be_on_route;
};

static bool is_site(const struct canvas *canvas, struct site site, struct cell cell)
{
    const struct grid *grid = &canvas->maze->grid;
    if (!grid_is_floor(grid, cell) || *canvas_cell(canvas, cell) != UNMARKED ||
        cell_equal(cell, canvas->start) || cell_equal(cell, canvas->goal) ||
        (!site.may_be_on_route && grid_is_floor(&canvas->spared, cell)))
        return false;
    const int64_t time = site.arrivals ? arrival_at(site.arrivals, grid_index(grid, cell)) : 0;
    return !site.arrivals ||
           (time < 0 ? site.before == NEVER : time >= site.from && time < site.before);
}

/* False if none is found. */
static bool find_site(struct canvas *canvas, struct site site, struct cell *cell)
{
    for (int i = 0; i < PICKS && context_spend(canvas->context, 30); i++)
        if (is_site(canvas, site, *cell = canvas_pick(canvas, canvas->inner)))
            return true;
    return false;
}

static void put_symbol(struct canvas *canvas, struct cell cell, int symbol)
{
    *canvas_cell(canvas, cell) = (uint8_t)symbol;
    grid_set(&canvas->spared, cell, true);
}

static int32_t room_for(const struct canvas *canvas)
{
    return 2 + (int32_t)(grid_area(&canvas->maze->grid) / CELLS_PER_MARK);
}

static int32_t pick_count(struct canvas *canvas, enum part part)
{
    const enum requirement requirement = canvas->brief.requirement;
    if (!(canvas->sample->crowds >> part & 1) || canvas->brief.is_tame)
        return 1;
    if (requirement == REQUIRE_CROWD && part != PART_GOAL)
        return room_for(canvas);
    return random_between(&canvas->random, 1 + (requirement == REQUIRE_DEFEATS),
                          MIN(room_for(canvas), MOST_MARKS));
}

bool scatter_ends(struct canvas *canvas, enum part part)
{
    struct cell cell;
    for (int32_t left = pick_count(canvas, part) - 1;
         left > 0 && find_site(canvas, (struct site){0}, &cell); left--) {
        put_symbol(canvas, cell, canvas_pick_symbol(canvas, part));
        if (part == PART_START && !VEC_PUSH(&canvas->context->arena, &canvas->sources, cell))
            return false;
    }
    return true;
}

/* A fastest route, as it is without features. */
struct way {
    struct arrivals from_start;
    struct cells cells; /* between its ends */
    bool is_fair_game;  /* features may stand on it */
};

/* Each move has its opposite, so a cell's neighbours are also those that lead to it. */
static bool find_way(struct canvas *canvas, struct way *way)
{
    const struct grid *grid = &canvas->maze->grid;
    const struct ink_query ink = canvas_ink(canvas, cells_of_one(&canvas->start));
    const struct board *board = ink_board(canvas->context, &ink);
    if (!board || !canvas_spread(canvas, ink.sources, &way->from_start))
        return false;
    struct cell cell = canvas->goal;
    for (int64_t time = arrival_at(&way->from_start, grid_index(grid, cell)); --time > 0;) {
        struct cell next = cell;
        for (const struct move *move = board->moves; move < board->moves + board->move_count;
             move++) {
            const struct cell other = cell_plus(cell, move->offset);
            if (grid_contains(grid, other) &&
                (move->changes_layer || board_is_level(board, cell, other)) &&
                arrival_at(&way->from_start, grid_index(grid, other)) == time)
                next = other;
        }
        grid_set(&canvas->spared, cell = next, true);
        if (!context_spend(canvas->context, 20 * (size_t)board->move_count) ||
            !VEC_PUSH(&canvas->context->arena, &way->cells, cell))
            return false;
    }
    return true;
}

/* Where a route is wanted, they start farther from the goal than the walker does, or are shut in.
 * Some solutions go wrong on cells that are never threatened. */
static bool scatter_pursuers(struct canvas *canvas, const struct way *way)
{
    const enum requirement requirement = canvas->brief.requirement;
    const bool are_shut_in = requirement == REQUIRE_WINDING || canvas->brief.is_tame;
    struct arrivals from_goal;
    struct site site = {.before = NEVER, .may_be_on_route = way->is_fair_game};
    if (requirement == REQUIRE_NO_PURSUER)
        return true;
    if (!way->is_fair_game && !are_shut_in) {
        if (!canvas_spread(canvas, cells_of_one(&canvas->goal), &from_goal))
            return false;
        site.arrivals = &from_goal;
        site.from = arrival_at(&from_goal, grid_index(&canvas->maze->grid, canvas->start)) + 1;
    }
    struct cell cell;
    for (int32_t left = pick_count(canvas, PART_PURSUER);
         left > 0 && find_site(canvas, site, &cell); left--) {
        put_symbol(canvas, cell, canvas_pick_symbol(canvas, PART_PURSUER));
        if (are_shut_in)
            canvas_wall_in(canvas, cell, 1);
    }
    return true;
}

/* The symbols of one kind of feature, in the order of their list. */
struct listing {
    int32_t count;
    uint8_t symbols[MAX_SYMBOLS];
};

static struct listing listing_of(const struct test_form *form, const struct rule *rule, int kind)
{
    struct listing listing = {0};
    for (int i = 0; i < form->symbol_count; i++) {
        if (form->symbols[i].rule == rule && form->symbols[i].kind == kind) {
            listing.symbols[form->symbols[i].position] = (uint8_t)i;
            listing.count++;
        }
    }
    return listing;
}

static void scatter_twins(struct canvas *canvas, const struct way *way,
                          const struct listing *listing)
{
    const struct site site = {.may_be_on_route = way->is_fair_game};
    const int32_t first = random_between(&canvas->random, 0, listing->count - 1);
    const int32_t count =
        random_between(&canvas->random, 1, MIN(listing->count, room_for(canvas) / 2));
    struct cell twins[2];
    for (int32_t i = first; i < first + count; i++) {
        if (find_site(canvas, site, &twins[0]) && find_site(canvas, site, &twins[1]) &&
            !cell_equal(twins[0], twins[1])) {
            put_symbol(canvas, twins[0], listing->symbols[i % listing->count]);
            put_symbol(canvas, twins[1], listing->symbols[i % listing->count]);
        }
    }
}

/* A gate stands on the way, and what opens it mostly lies nearer to the start. Problems often
 * promise that the first few of the list are used, each once. */
static void scatter_gates(struct canvas *canvas, const struct way *way,
                          const struct listing *openers, const struct listing *gates)
{
    const struct grid *grid = &canvas->maze->grid;
    int32_t most = MIN(gates->count, room_for(canvas));
    while (most > 1 && grid_area(grid) << most > MOST_STATES)
        most--;
    const int32_t count = random_between(&canvas->random, 1, 2 * most);
    for (int32_t placed = 0, tries = 0; placed < MIN(count, most) && tries < PICKS; tries++) {
        const struct site anywhere = {.may_be_on_route = true};
        struct cell gate = canvas_pick(canvas, canvas->inner);
        struct cell opener;
        if (way->cells.count && tries < PICKS / 2)
            gate =
                way->cells.items[random_between(&canvas->random, 0, (int32_t)way->cells.count - 1)];
        const struct site nearer = {&way->from_start, 0,
                                    arrival_at(&way->from_start, grid_index(grid, gate)), true};
        const bool is_anywhere =
            nearer.before < 0 || (way->is_fair_game && random_chance(&canvas->random, 15));
        if (is_site(canvas, anywhere, gate) &&
            find_site(canvas, is_anywhere ? anywhere : nearer, &opener) &&
            !cell_equal(gate, opener)) {
            put_symbol(canvas, gate, gates->symbols[placed]);
            put_symbol(canvas, opener, openers->symbols[placed++]);
        }
    }
}

static void scatter_evenly(struct canvas *canvas, const struct way *way,
                           const struct listing *listing)
{
    const struct site site = {.may_be_on_route = way->is_fair_game};
    struct cell cell;
    for (int32_t left = room_for(canvas); left > 0 && find_site(canvas, site, &cell); left--)
        put_symbol(canvas, cell,
                   listing->symbols[random_between(&canvas->random, 0, listing->count - 1)]);
}

static void scatter_of_rule(struct canvas *canvas, const struct way *way, const struct rule *rule)
{
    const struct symbol_order order = rule->features[0].order;
    const struct listing listing = listing_of(canvas->form, rule, 0);
    const struct listing related = listing_of(canvas->form, rule, 1);
    if (!listing.count)
        return;
    if (order.has_twins)
        scatter_twins(canvas, way, &listing);
    else if (order.relation)
        scatter_gates(canvas, way, &listing, &related);
    else
        scatter_evenly(canvas, way, &listing);
}

bool scatter_features(struct canvas *canvas)
{
    const struct test_form *form = canvas->form;
    const enum requirement requirement = canvas->brief.requirement;
    const bool has_pursuers = form_find_symbol(form, PART_PURSUER) >= 0;
    struct way way = {.is_fair_game =
                          requirement == REQUIRE_NO_ROUTE || requirement == REQUIRE_DEFEATS};
    if (!has_pursuers && form_find_symbol(form, PART_FEATURE) < 0)
        return true;
    if (!find_way(canvas, &way) || (has_pursuers && !scatter_pursuers(canvas, &way)))
        return false;
    for (int i = 0; i < form->rule_count && !canvas->brief.is_tame; i++)
        if (!(form->rules[i].rule->traits & RULE_PURSUES))
            scatter_of_rule(canvas, &way, form->rules[i].rule);
    return true;
}
