/* Each slot of a plan says what a test is for. Candidates are drawn until one serves. */
#include "judge/from_sample/testpack.h"

#include "judge/from_sample/promises.h"

enum size {
    SIZE_TINY,
    SIZE_SMALL,
    SIZE_ANY,
    SIZE_LARGEST,
    SIZE_TALL,
    SIZE_WIDE,
    SIZE_ROW,
    SIZE_COLUMN,
    SIZE_CELL,
};

/* Beside the allowances, a slot may be for any pack, or be filled for as long as rivals are left.
 */
enum { ALWAYS = ALLOW_ALL + 1, AGAINST_RIVALS, AGAINST_SLIPS };

/* The most needed come first, as the least pack has only nine. After the last, a few repeat. */
static const struct slot {
    int purpose;
    enum requirement requirement;
    enum pattern pattern;
    enum size size;
} slots[] = {
    {ALWAYS, REQUIRE_ROUTE, PATTERN_LOOPS, SIZE_LARGEST},
    {AGAINST_RIVALS, REQUIRE_DEFEATS, PATTERN_ROCKS, SIZE_SMALL},
    {ALLOW_NO_ROUTE, REQUIRE_NO_ROUTE, PATTERN_ROCKS, SIZE_SMALL},
    {ALLOW_NO_ROUTE, REQUIRE_NO_ROUTE, PATTERN_ROCKS, SIZE_LARGEST},
    {ALLOW_TRIVIAL, REQUIRE_TRIVIAL, PATTERN_ROCKS, SIZE_TINY},
    {ALLOW_TRIVIAL, REQUIRE_TRIVIAL, PATTERN_ROCKS, SIZE_SMALL},
    {ALLOW_THIN, REQUIRE_ROUTE, PATTERN_OPEN, SIZE_CELL},
    {ALLOW_THIN, REQUIRE_ROUTE, PATTERN_OPEN, SIZE_ROW},
    {ALLOW_THIN, REQUIRE_ROUTE, PATTERN_OPEN, SIZE_COLUMN},
    {ALLOW_MANY, REQUIRE_NO_PURSUER, PATTERN_LOOPS, SIZE_SMALL},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_TALL},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_WIDE},
    {ALWAYS, REQUIRE_WINDING, PATTERN_TREE, SIZE_SMALL},
    {ALWAYS, REQUIRE_WINDING, PATTERN_TREE, SIZE_SMALL},
    {AGAINST_SLIPS, REQUIRE_DEFEATS, PATTERN_ROCKS, SIZE_SMALL},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_OPEN, SIZE_LARGEST},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_SERPENTINE, SIZE_LARGEST},
    {ALLOW_MANY, REQUIRE_CROWD, PATTERN_OPEN, SIZE_LARGEST},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_OPEN, SIZE_TINY},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_ANY},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_TREE, SIZE_ANY},
    {ALWAYS, REQUIRE_DEFEATS, PATTERN_ROCKS, SIZE_ANY},
    {ALWAYS, REQUIRE_ROUTE, PATTERN_LOOPS, SIZE_ANY},
    {ALLOW_NO_ROUTE, REQUIRE_NO_ROUTE, PATTERN_LOOPS, SIZE_ANY},
};

enum {
    REPEATED_SLOTS = 5,
    DEFEATS = 2, /* of each rival */
    SMALL_SIDE = 16,
    LARGEST_SMALL_SIDE = 60,
    MEDIUM_SIDE = 300, /* so that a hundred tests fit in memory */
    FEW_LAYERS = 4,
    MAX_DRAWN_CASES = 100,
    TRIES_AS_PLANNED = 10, /* after these, another pattern or size will do */
    TRIES_AT_ONE_SIZE = 20,
    MOST_TRIES = 3000,

    /* In cells that are solved, by the right solution or by a rival. */
    WORK_FOR_ALL_RIVALS = 1000000, /* after this, the best so far will do */
    MOST_WORK = 15000000,
};

struct maker {
    const struct sample_order *order;
    const struct test_form *form;
    struct test_set *set;
    struct random random;
    int defeats[MAX_RIVALS];
    unsigned hopeless; /* the rivals that no candidate has defeated */
    unsigned used;     /* a bit for each purpose that has a test */
};

static int32_t pick_side(struct maker *maker, enum measure measure, int64_t least, int64_t most)
{
    const struct range limit = maker->form->limits[measure];
    const int64_t usual = measure == MEASURE_LAYERS ? 2 : form_least_side(maker->form);
    const int64_t lowest = most == 1 ? limit.least : MIN(MAX(limit.least, usual), limit.most);
    most = MAX(MIN(most, limit.most), lowest);
    return random_between(&maker->random, (int32_t)MIN(MAX(least, lowest), most), (int32_t)most);
}

/* As its tries fail, a small test grows or shrinks, since a rule may need room or the lack of it. A
 * large one shrinks a little, since steps may not lead from corner to corner. */
static struct range sides_of(const struct maker *maker, enum size size, int tries)
{
    const int64_t largest =
        MAX(maker->form->limits[MEASURE_ROWS].most, maker->form->limits[MEASURE_COLS].most);
    const int64_t growth = tries / TRIES_AT_ONE_SIZE;
    if (size >= SIZE_LARGEST)
        return (struct range){size >= SIZE_ROW ? largest / 2 : largest - growth * tries, largest};
    if (size == SIZE_TINY || (growth && tries % 4 == 0))
        return (struct range){0,
                              form_least_side(maker->form) + 2 + (size == SIZE_TINY ? growth : 0)};
    const int64_t most =
        size == SIZE_ANY ? MEDIUM_SIDE : MIN(SMALL_SIDE + growth * growth, LARGEST_SMALL_SIDE);
    return (struct range){MIN(most, largest) / 2, most};
}

static void pick_size(struct maker *maker, enum size size, int tries, struct brief *brief)
{
    const struct test_form *form = maker->form;
    const struct range sides = sides_of(maker, size, tries);
    const bool is_square = form_names(form, NUMBER_N);
    const int64_t narrow = is_square ? sides.most : MAX(sides.most / 3, 2);
    const int64_t height = size == SIZE_ROW || size == SIZE_CELL ? 1
                           : size == SIZE_WIDE                   ? narrow
                                                                 : sides.most;
    const int64_t width = size == SIZE_COLUMN || size == SIZE_CELL ? 1
                          : size == SIZE_TALL                      ? narrow
                                                                   : sides.most;
    const int64_t layers = size == SIZE_LARGEST ? MAX_CELLS : size == SIZE_CELL ? 1 : FEW_LAYERS;
    brief->layers = pick_side(maker, MEASURE_LAYERS, size == SIZE_LARGEST ? layers : 0, layers);
    brief->rows = pick_side(maker, MEASURE_ROWS, sides.least, height);
    brief->cols = pick_side(maker, MEASURE_COLS, sides.least, width);
    if (is_square)
        brief->cols = brief->rows * (form_names(form, NUMBER_LAYERS) ? 1 : brief->layers);
}

static enum pattern pick_pattern(const struct maker *maker, struct slot slot, int tries)
{
    static const enum pattern others[] = {PATTERN_LOOPS, PATTERN_ROCKS, PATTERN_OPEN, PATTERN_TREE};
    const struct test_form *form = maker->form;
    const bool is_for_defeats = slot.requirement == REQUIRE_DEFEATS;
    const bool is_as_planned =
        slot.requirement == REQUIRE_WINDING || (tries < TRIES_AS_PLANNED && !is_for_defeats);
    const enum pattern pattern = is_as_planned ? slot.pattern : others[(tries + tries / 4) % 4];
    if (is_for_defeats && maker->order->sample->preference.kind == PREFER_ORDER && tries % 8)
        return PATTERN_PLAZAS;
    if (form->counts_regions && is_as_planned &&
        (pattern == PATTERN_ROCKS || pattern == PATTERN_LOOPS))
        return PATTERN_ISLANDS;
    if (form->counts_regions && is_for_defeats)
        return PATTERN_ISLANDS;
    const bool needs_a_wall = form->body == BODY_WALL_PAIRS && form->limits[MEASURE_PAIRS].least;
    return pattern == PATTERN_OPEN && needs_a_wall ? PATTERN_ROCKS : pattern;
}

static struct brief brief_of(struct maker *maker, struct slot slot, int tries)
{
    struct brief brief = {slot.requirement, pick_pattern(maker, slot, tries),
                          .has_largest_numbers = slot.size == SIZE_LARGEST &&
                                                 (slot.requirement != REQUIRE_NO_ROUTE || !tries),
                          .is_tame = tries >= TRIES_AS_PLANNED && tries % 2 &&
                                     slot.requirement != REQUIRE_DEFEATS};
    pick_size(maker, slot.size, tries, &brief);
    brief.seed = random_next(&maker->random);
    return brief;
}

/* Those that still have to be defeated. */
static unsigned open_rivals(const struct maker *maker)
{
    unsigned open = 0;
    for (int i = 0; i < maker->order->rivals.count; i++)
        open |= maker->defeats[i] < DEFEATS ? 1U << i : 0;
    return open & ~maker->hopeless;
}

struct find {
    bool is_found;
    bool is_kept; /* it is the whole test, and is in the set already */
    struct brief brief;
    unsigned defeats;
};

static int worth_of(const struct maker *maker, unsigned defeats)
{
    return count_bits(defeats) + MAX_RIVALS * count_bits(defeats & ~maker->order->rivals.slips);
}

/* Of the candidates that serve, it takes the first that defeats all `wanted`, or else the best. */
static bool find_case(struct maker *maker, struct slot slot, unsigned wanted, bool may_keep,
                      struct find *find)
{
    unsigned ever_defeated = 0;
    int64_t work = 0;
    *find = (struct find){0};
    for (int tries = 0; tries < MOST_TRIES && (work < MOST_WORK || tries < 2 * TRIES_AT_ONE_SIZE);
         tries++) {
        const struct brief brief = brief_of(maker, slot, tries);
        struct trial trial = {
            maker->order, maker->set, &brief, 1, wanted, .keeps = may_keep && !wanted};
        if (!trial_run(&trial))
            return false;
        const unsigned defeats = trial.serves ? trial.defeats & wanted : 0;
        if (trial.serves && (!wanted || worth_of(maker, defeats) > worth_of(maker, find->defeats)))
            *find = (struct find){true, trial.keeps, brief, defeats};
        ever_defeated |= defeats;
        if (find->is_found &&
            (find->defeats == wanted || (ever_defeated == wanted && work >= WORK_FOR_ALL_RIVALS)))
            return true;
        work += (int64_t)brief.layers * brief.rows * brief.cols * (1 + count_bits(wanted));
    }
    maker->hopeless |= wanted & ~ever_defeated;
    return true;
}

static int32_t pick_case_count(struct maker *maker, enum size size)
{
    const struct range limit = maker->form->limits[MEASURE_CASES];
    const int32_t least = (int32_t)limit.least;
    const int32_t most = MAX(least, (int32_t)MIN(limit.most, MAX_DRAWN_CASES));
    if (size == SIZE_LARGEST || size == SIZE_TINY || least == most)
        return size == SIZE_TINY ? least : most;
    return random_between(&maker->random, MAX(least, 2), most);
}

/* Small cases follow the one that the test is for, to catch a solution that does not clean up. */
static bool add_test(struct maker *maker, struct slot slot, struct brief first)
{
    const int count = pick_case_count(maker, slot.size);
    struct brief *const briefs =
        arena_take(&maker->set->context->scratch, (size_t)count, sizeof *briefs);
    if (!briefs)
        return false;
    briefs[0] = first;
    for (int i = 1; i < count; i++) {
        const bool lacks_route =
            maker->used >> ALLOW_NO_ROUTE & 1 && random_chance(&maker->random, 25);
        const struct slot filler = {ALWAYS, lacks_route ? REQUIRE_NO_ROUTE : REQUIRE_ROUTE,
                                    i % 2 ? PATTERN_ROCKS : PATTERN_LOOPS,
                                    i % 3 == 2 ? SIZE_TINY : SIZE_SMALL};
        struct find find;
        if (!find_case(maker, filler, 0, false, &find))
            return false;
        briefs[i] = find.is_found ? find.brief : first;
    }
    return trial_run(&(struct trial){maker->order, maker->set, briefs, count, .keeps = true});
}

static bool fill_slot(struct maker *maker, struct slot slot, unsigned wanted, bool *is_filled)
{
    const int before = maker->set->count;
    struct find find;
    if (!find_case(maker, slot, wanted, maker->form->case_style == CASE_ALONE, &find) ||
        (find.is_found && !find.is_kept && !add_test(maker, slot, find.brief)))
        return false;
    *is_filled = maker->set->count > before;
    for (int i = 0; *is_filled && i < MAX_RIVALS; i++)
        maker->defeats[i] += (int)(find.defeats >> i & 1);
    maker->used |= (unsigned)*is_filled << slot.purpose;
    return true;
}

static bool fill_against(struct maker *maker, struct slot slot, unsigned needed)
{
    for (bool is_filled = true;
         is_filled && open_rivals(maker) & needed && maker->set->count < maker->order->count;)
        if (!fill_slot(maker, slot, open_rivals(maker), &is_filled))
            return false;
    return true;
}

/* Whether the form leaves a chance for it. */
static bool slot_applies(const struct maker *maker, struct slot slot)
{
    const struct test_form *form = maker->form;
    const bool has_pursuers = form_find_symbol(form, PART_PURSUER) >= 0;
    if (slot.requirement == REQUIRE_NO_PURSUER)
        return has_pursuers && !form->limits[MEASURE_PURSUERS].least;
    if (slot.requirement == REQUIRE_WINDING && !form_has_walls(form))
        return false;
    if ((slot.size == SIZE_ROW || slot.size == SIZE_COLUMN) && form_names(form, NUMBER_N))
        return false;
    if (slot.requirement == REQUIRE_CROWD && !form->is_ink && !has_pursuers)
        return false;
    return slot.purpose >= ALWAYS || maker->order->sample->uses >> slot.purpose & 1;
}

static bool follow_plan(struct maker *maker)
{
    const unsigned slips = maker->order->rivals.slips;
    const size_t first_repeated = COUNT_OF(slots) - REPEATED_SLOTS;
    unsigned spent = 0; /* the repeated slots for which nothing new is found */
    for (size_t index = 0;
         maker->set->count < maker->order->count && count_bits(spent) < REPEATED_SLOTS; index++) {
        index = index == COUNT_OF(slots) ? first_repeated : index;
        const struct slot slot = slots[index];
        bool is_filled = false;
        if (slot.purpose > ALWAYS) {
            if (!fill_against(maker, slot, slot.purpose == AGAINST_SLIPS ? slips : ~slips))
                return false;
        } else if (slot_applies(maker, slot) && !(spent >> index & 1) &&
                   !fill_slot(maker, slot, 0, &is_filled)) {
            return false;
        }
        spent |= !is_filled && index >= first_repeated ? 1U << index : 0;
    }
    return true;
}

static void warn_of_omissions(const struct maker *maker)
{
    const struct sample_order *order = maker->order;
    const struct sample *sample = order->sample;
    struct report *report = &maker->set->context->report;
    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    for (int i = 0; i < order->rivals.count; i++)
        if (maker->defeats[i] < DEFEATS && !(order->rivals.slips >> i & 1))
            buffer_format(&names, "%s%s", names.size ? ", " : "", order->rivals.names[i]);
    if (names.size)
        report_warning(
            report, WARNING_TESTS_OMITTED,
            "Fewer than two tests were found that fail a solution which gets this wrong: "
            "%s. It may take a larger `n=` or `count=`%s.",
            buffer_string(&names),
            sample->form.oddities & HAS_NO_ROUTE ? "" : ", or " CURE("allow=no_route"));

    static const enum allowance with_slots[] = {ALLOW_NO_ROUTE, ALLOW_THIN, ALLOW_TRIVIAL};
    for (size_t i = 0; i < COUNT_OF(with_slots); i++)
        if ((sample->uses & ~maker->used) >> with_slots[i] & 1)
            report_warning(report, WARNING_TESTS_OMITTED,
                           "No test for %s was found under these rules, at this size and count.",
                           allowance_words[with_slots[i]]);
    if (maker->set->count < order->count)
        report_warning(report, WARNING_TESTS_OMITTED,
                       "Only %d different tests were found at this size. A larger `n=` gives more.",
                       maker->set->count);
}

bool testpack_for_sample(const struct sample_order *order, struct test_set *set)
{
    struct maker maker = {order, &order->sample->form, set, .random = {order->seed}};
    if (!trial_run(&(struct trial){order, set, .keeps = true}) || !follow_plan(&maker))
        return false;
    warn_of_omissions(&maker);
    test_set_sort(set);
    return true;
}
