/*
 * Breadth-first search, a tick at a time, over a cell and a load. Longer steps wait in a heap.
 *
 * All steps that end on a cell take the same time, so the first one that is found is a best one. A
 * later one counts only if it carries something else, or has spent less. Each thing carried that is
 * met gets its own plane, with one byte of notes for each cell.
 *
 * Routes that have spent less multiply the visits, and matter only where some route runs short. So
 * they are ignored until one does, and then the search begins again.
 *
 * A step onto a cell that no rule cares about needs only that byte. All others go to step_take.
 */
#include "rules/search.h"

#include "base/heap.h"
#include "maze/leg_writer.h"
#include "rules/notes.h"
#include "rules/step.h"

/* In nanoseconds. */
enum { MOVE_EFFORT = 2, ASKED_STEP_EFFORT = 20 };

enum { BATCH_SIZE = 64 };

struct visit {
    uint32_t index;
    struct load load;
};

struct visits {
    VEC_OF(struct visit);
};

struct later_visit {
    int64_t time;
    struct visit visit;
};

/* A step that an entry cannot tell. */
struct logged_step {
    struct visit from;
    uint32_t landing;
    struct visit to;
};

struct plane {
    uint8_t *notes;
    uint32_t *least_spent; /* plus 1, or 0; NULL unless the search spends */
};

struct search {
    struct context *context;
    const struct board *board;
    const struct board_query *query;
    struct board_result *result;
    uint32_t area;
    uint32_t offsets[MAX_MOVES];
    bool spends;    /* visits that have spent less count */
    bool ran_short; /* though they do not */
    struct grid goals;
    uint8_t *first_notes;
    struct plane *planes; /* for each thing carried */

    int64_t time;
    struct visits now;
    struct visits next;
    struct {
        VEC_OF(struct later_visit);
    } later;
    struct {
        VEC_OF(struct logged_step);
    } log;
    struct visit at_goal;
};

static bool note_cells(struct search *search)
{
    struct context *context = search->context;
    const struct grid *floor = &search->board->floor;
    search->first_notes = notes_create(context, search->board, search->spends);
    if (!search->first_notes ||
        !grid_create(&context->scratch, floor->rows, floor->cols, &search->goals))
        return false;
    const struct cells goals = search->query->goals;
    for (size_t i = 0; context_scans(context, i, goals.count); i++) {
        grid_set(&search->goals, goals.items[i], true);
        search->first_notes[grid_index(floor, goals.items[i])] |= ASK_TO_LEAVE;
    }
    return !context->is_late;
}

/* NULL if it is new, and there is no room for it. */
static struct plane *plane_of(struct search *search, struct load load)
{
    struct arena *scratch = &search->context->scratch;
    struct plane *plane = &search->planes[load.carried];
    if (plane->notes)
        return plane;
    plane->notes = search->first_notes;
    if (search->board->carried_bits) {
        plane->notes = (uint8_t *)arena_take(scratch, search->area + 1, 1);
        if (!plane->notes ||
            !context_copy(search->context, plane->notes, search->first_notes, search->area + 1))
            return NULL;
    }
    if (!search->spends)
        return plane;
    plane->least_spent = (uint32_t *)arena_take_zeroed(scratch, search->area, sizeof(uint32_t));
    return plane->least_spent ? plane : NULL;
}

/* Steps that rules are asked about. */

/* Whether an earlier visit was as good. */
static bool is_hidden(const struct plane *plane, size_t index, struct load load)
{
    if (plane->least_spent)
        return plane->least_spent[index] && plane->least_spent[index] <= load.spent + 1;
    return plane->notes[index] & ENTRY_BITS;
}

static bool is_same_load(struct load one, struct load other)
{
    return one.carried == other.carried && one.spent == other.spent;
}

static bool add_visit(struct search *search, struct plane *plane, struct later_visit later,
                      int entry)
{
    const uint32_t index = later.visit.index;
    const bool is_asked_again =
        search->spends || flags_of_feature(board_feature(search->board, index)) & ASK_TO_ENTER;
    plane->notes[index] = (uint8_t)((plane->notes[index] & ASK_TO_LEAVE) |
                                    (is_asked_again ? ASK_TO_ENTER : 0) | entry);
    if (plane->least_spent)
        plane->least_spent[index] = later.visit.load.spent + 1;
    struct arena *scratch = &search->context->scratch;
    return later.time == search->time + 1 ? VEC_PUSH(scratch, &search->next, later.visit)
                                          : HEAP_PUSH(scratch, &search->later, &later);
}

/* `entry` is that of the move, if it has one. */
static bool ask_step(struct search *search, struct visit from, struct move move, int entry)
{
    const struct board *board = search->board;
    const uint32_t landing_index = from.index + (uint32_t)grid_index(&board->floor, move.offset);
    if (landing_index >= search->area ||
        (is_hidden(&search->planes[from.load.carried], landing_index, from.load) &&
         !(flags_of_feature(board_feature(board, landing_index)) & ASK_TO_ENTER)))
        return context_spend(search->context, MOVE_EFFORT);
    struct step step;
    step.from.cell = grid_cell(&board->floor, from.index);
    step.from.time = search->time;
    step.from.load = from.load;
    if (!context_spend(search->context, ASKED_STEP_EFFORT))
        return false;
    if (!step_take(board, move, &step)) {
        search->ran_short =
            !search->spends && step.refused_by && step.refused_by->traits & RULE_OPENS_WALLS;
        return !search->ran_short;
    }

    const struct later_visit later = {
        step.to.time, {(uint32_t)grid_index(&board->floor, step.to.cell), step.to.load}};
    struct plane *plane = plane_of(search, later.visit.load);
    if (!plane || is_hidden(plane, later.visit.index, later.visit.load))
        return plane;
    const bool is_plain = entry < ENTRY_LOGGED && !search->spends &&
                          later.visit.index == landing_index &&
                          is_same_load(later.visit.load, from.load);
    const struct logged_step logged = {from, landing_index, later.visit};
    return (is_plain || !search->query->wants_route ||
            VEC_PUSH(&search->context->scratch, &search->log, logged)) &&
           add_visit(search, plane, later, is_plain ? entry : (int)ENTRY_LOGGED);
}

static bool ask_all_steps(struct search *search, struct visit visit)
{
    const struct board *board = search->board;
    const struct cell cell = grid_cell(&board->floor, visit.index);
    if (search->result->time == NO_ROUTE && grid_is_floor(&search->goals, cell)) {
        search->result->time = search->time;
        search->result->goal = cell;
        search->at_goal = visit;
    }
    struct move forced;
    if (step_forced_by(board, visit.index, &forced))
        return ask_step(search, visit, forced, board_find_move(board, forced) + 1);
    for (int i = 0; i < board->move_count; i++)
        if (!ask_step(search, visit, board->moves[i], i + 1))
            return false;
    return true;
}

/* A tick. */

/* Some visits of one time that need no question to leave. Each has a bit in a word. */
struct batch {
    int count;
    const struct visit *visits[BATCH_SIZE];
    uint32_t indices[BATCH_SIZE];
    uint8_t *notes[BATCH_SIZE];
};

/* Whether a cell is new is a coin toss, so all are looked at without a branch before any is
 * entered. Returns all the flags that it saw. */
static unsigned take_plain_steps(struct search *search, const struct batch *batch, int move)
{
    const uint32_t offset = search->offsets[move];
    const uint32_t area = search->area;
    uint64_t fresh = 0;
    unsigned flags = 0;
    for (int i = batch->count - 1; i >= 0; i--) {
        const unsigned note = batch->notes[i][MIN(batch->indices[i] + offset, area)];
        fresh = 2 * fresh + ((note & ~(unsigned)ASK_TO_LEAVE) == 0);
        flags |= note;
    }
    struct visit *next = search->next.items + search->next.count;
    for (; fresh; fresh &= fresh - 1, next++) {
        const int i = lowest_bit(fresh);
        const uint32_t index = batch->indices[i] + offset;
        batch->notes[i][index] |= (uint8_t)(move + 1);
        next->index = index;
        next->load = batch->visits[i]->load;
    }
    search->next.count = (size_t)(next - search->next.items);
    return flags;
}

static bool ask_steps(struct search *search, const struct batch *batch, int move)
{
    for (int i = 0; i < batch->count; i++) {
        const uint32_t index = MIN(batch->indices[i] + search->offsets[move], search->area);
        if (batch->notes[i][index] & ASK_TO_ENTER &&
            !ask_step(search, *batch->visits[i], search->board->moves[move], move + 1))
            return false;
    }
    return true;
}

static bool expand_batch(struct search *search, const struct batch *batch)
{
    struct context *context = search->context;
    const int move_count = batch->count ? search->board->move_count : 0;
    for (int move = 0; move < move_count; move++)
        if (!VEC_RESERVE(&context->scratch, &search->next, (size_t)BATCH_SIZE) ||
            (take_plain_steps(search, batch, move) & ASK_TO_ENTER &&
             !ask_steps(search, batch, move)))
            return false;
    return context_spend(context, MOVE_EFFORT * (size_t)(batch->count * move_count));
}

static bool expand(struct search *search)
{
    const struct visit *visit = search->now.items;
    for (const struct visit *end = visit + search->now.count; visit < end;) {
        struct batch batch;
        int count = 0;
        for (; visit < end && count < BATCH_SIZE; visit++) {
            batch.visits[count] = visit;
            batch.indices[count] = visit->index;
            batch.notes[count] = search->planes[visit->load.carried].notes;
            if (!(batch.notes[count][visit->index] & ASK_TO_LEAVE))
                count++;
            else if (!ask_all_steps(search, *visit))
                return false;
        }
        batch.count = count;
        if (!expand_batch(search, &batch))
            return false;
    }
    return true;
}

/* Plain steps have not asked whether their cell admits the walker. */
static void drop_unadmitted(struct search *search, const struct rule_setting *setting)
{
    struct visit *const visits = search->now.items;
    size_t kept = 0;
    for (size_t i = 0; context_scans(search->context, i, search->now.count); i++)
        if (setting->rule->does.admits(setting, visits[i].index, search->time))
            visits[kept++] = visits[i];
    search->now.count = kept;
}

/* Without weights, no visit that is later than these has been noted yet. */
static void drop_outspent(struct search *search)
{
    struct visit *const visits = search->now.items;
    size_t kept = 0;
    for (size_t i = 0; context_scans(search->context, i, search->now.count); i++) {
        const struct visit visit = visits[kept] = visits[i];
        kept += search->planes[visit.load.carried].least_spent[visit.index] == visit.load.spent + 1;
    }
    search->now.count = kept;
}

static void note_arrivals(struct search *search)
{
    const struct arrivals arrivals = search->query->arrivals;
    const bool may_return = search->spends || search->board->carried_bits;
    const size_t count = arrivals.narrow || arrivals.wide ? search->now.count : 0;
    for (size_t i = 0; context_scans(search->context, i, count); i++) {
        const uint32_t index = search->now.items[i].index;
        if (may_return && arrival_at(&arrivals, index) >= 0)
            continue;
        if (arrivals.narrow)
            arrivals.narrow[index] = (int32_t)search->time;
        else if (arrivals.wide)
            arrivals.wide[index] = search->time;
    }
    search->result->visits += search->now.count;
    if (search->now.count)
        search->result->last_time = search->time;
}

/* Moves on to the next time at which there are visits. */
static bool advance(struct search *search)
{
    const struct visits used = search->now;
    search->now = search->next;
    search->next = used;
    search->next.count = 0;
    search->time = search->now.count ? search->time + 1 : search->later.items[0].time;
    while (search->later.count && search->later.items[0].time == search->time) {
        struct later_visit later;
        HEAP_POP(&search->later, &later);
        if (!VEC_PUSH(&search->context->scratch, &search->now, later.visit) ||
            !context_spend(search->context, ASKED_STEP_EFFORT))
            return false;
    }
    const struct rule_set *rules = &search->board->rules;
    for (int i = 0; search->time && i < rules->count; i++)
        if (rules->of[i].rule->does.admits)
            drop_unadmitted(search, &rules->of[i]);
    if (search->spends && !search->board->weights)
        drop_outspent(search);
    return context_spend(search->context, ASKED_STEP_EFFORT);
}

static bool explore(struct search *search, struct cells starts)
{
    const struct board_query *query = search->query;
    const struct load empty = {0, 0};
    struct plane *plane = plane_of(search, empty);
    search->time = -1;
    for (size_t i = 0; plane && i < starts.count; i++) {
        const struct later_visit first = {
            0, {(uint32_t)grid_index(&search->goals, starts.items[i]), empty}};
        if (!context_spend(search->context, ASKED_STEP_EFFORT) ||
            ((plane->notes[first.visit.index] & ENTRY_BITS) != ENTRY_START &&
             !add_visit(search, plane, first, ENTRY_START)))
            return false;
    }
    while ((search->next.count || search->later.count) &&
           (query->goes_on || search->result->time == NO_ROUTE)) {
        if (!advance(search))
            return false;
        if (search->time > query->until)
            break;
        note_arrivals(search);
        if (!expand(search))
            return false;
    }
    return plane;
}

static bool explore_from_seeds(struct search *search)
{
    const struct grid *floor = &search->board->floor;
    struct board_result *result = search->result;
    const uint8_t *const notes = search->planes[0].notes;
    for (size_t index = 0; context_scans(search->context, index, search->area); index++) {
        if (notes[index] & ENTRY_BITS)
            continue;
        const struct cell seed = grid_cell(floor, index);
        const uint64_t before = result->visits;
        if (!VEC_PUSH(&search->context->arena, search->query->seeds, seed) ||
            !explore(search, cells_of_one(&seed)) ||
            !VEC_PUSH(&search->context->arena, search->query->areas,
                      (uint32_t)(result->visits - before)))
            return false;
    }
    return true;
}

/* The route. */

static bool is_same_visit(struct visit one, struct visit other)
{
    return one.index == other.index && is_same_load(one.load, other.load);
}

/* The step that ended in a visit. It was logged before those that come after it. */
static struct logged_step take_step_to(struct search *search, struct visit visit, int entry)
{
    if (entry != ENTRY_LOGGED) {
        const struct logged_step plain = {
            {visit.index - search->offsets[entry - 1], visit.load}, visit.index, visit};
        return plain;
    }
    struct logged_step logged = {visit, visit.index, visit};
    while (search->log.count && context_spend(search->context, MOVE_EFFORT)) {
        logged = search->log.items[--search->log.count];
        if (is_same_visit(logged.to, visit))
            break;
    }
    return logged;
}

static bool trace(struct search *search, struct route *route)
{
    const struct grid *grid = &search->board->floor;
    struct leg_writer writer = leg_writer_begin(search->context, true);
    struct visit visit = search->at_goal;
    route->start = search->result->goal;
    route->ticks = search->result->time;
    while (context_spend(search->context, ASKED_STEP_EFFORT)) {
        const int entry = search->planes[visit.load.carried].notes[visit.index] & ENTRY_BITS;
        if (entry == ENTRY_START)
            break;
        const struct logged_step step = take_step_to(search, visit, entry);
        struct cell landing = route->start;
        if (step.landing != visit.index) {
            landing = grid_cell(grid, step.landing);
            leg_writer_add(&writer, leg_of_transport(cell_minus(route->start, landing)));
            route->steps++;
        }
        visit = step.from;
        route->start = grid_cell(grid, visit.index);
        leg_writer_add(&writer, leg_of_offset(cell_minus(landing, route->start)));
        route->steps++;
    }
    return leg_writer_finish(&writer, &route->legs);
}

static bool run_search(struct search *search)
{
    struct context *context = search->context;
    const struct board *board = search->board;
    const struct board_query *query = search->query;
    struct board_result *result = search->result;
    memset(result, 0, sizeof *result);
    result->time = NO_ROUTE;

    const struct arena outer = scratch_begin(context);
    search->planes = (struct plane *)arena_take_zeroed(
        &context->scratch, (size_t)1 << board->carried_bits, sizeof *search->planes);
    const bool is_done =
        search->planes && note_cells(search) && explore(search, query->starts) &&
        (!query->seeds || explore_from_seeds(search)) &&
        (!query->wants_route || result->time == NO_ROUTE || trace(search, &result->route));
    scratch_end(context, outer);
    return is_done && !context->is_late;
}

bool board_search(struct context *context, const struct board *board,
                  const struct board_query *query, struct board_result *result)
{
    struct search lavish;
    memset(&lavish, 0, sizeof lavish);
    lavish.context = context;
    lavish.board = board;
    lavish.query = query;
    lavish.result = result;
    lavish.area = (uint32_t)grid_area(&board->floor);
    for (int i = 0; i < board->move_count; i++)
        lavish.offsets[i] = (uint32_t)grid_index(&board->floor, board->moves[i].offset);

    struct search thrifty = lavish;
    thrifty.spends = true;
    return run_search(&lavish) || (lavish.ran_short && run_search(&thrifty));
}
