/* What the checker and the validator of a setter's own problem share. The search and the rules are
 * mazed's own text. All that is particular to this problem is in describe_problem. */
#include "base/context.h"
#include "base/numeral.h"
#include "judge/from_sample/test_file.h"
#include "rules/search.h"
#include "rules/table.h"

static inline void add_number(struct test_form *form, enum number_name name)
{
    form->numbers.of[form->numbers.count++] = name;
    form->numbers.set |= 1U << name;
}

static inline void add_symbol(struct test_form *form, const char *text, enum part part,
                              uint32_t ticks, unsigned open_sides)
{
    const struct symbol symbol = {text, part, ticks, open_sides, NULL, 0, 0};
    form->symbols[form->symbol_count++] = symbol;
}

/* Of the last symbol. */
static inline void make_feature(struct test_form *form, const struct rule *rule, int kind,
                                int position)
{
    struct symbol *symbol = &form->symbols[form->symbol_count - 1];
    symbol->rule = rule;
    symbol->kind = kind;
    symbol->position = position;
}

static inline void add_rule(struct test_form *form, const struct rule *rule, int64_t number,
                            enum number_name named)
{
    struct form_rule *added = &form->rules[form->rule_count++];
    added->rule = rule;
    added->number = number;
    added->named = named;
}

/* To the last rule. */
static inline void add_pair(struct test_form *form, int32_t row, int32_t col)
{
    struct form_rule *rule = &form->rules[form->rule_count - 1];
    rule->pairs[rule->pair_count++] = make_cell(row, col);
}

static inline void set_limit(struct test_form *form, int measure, int64_t least, int64_t most)
{
    form->limits[measure].least = least;
    form->limits[measure].most = most;
}

static const struct test_form *describe_problem(void)
{
    static struct test_form the_form;
    struct test_form *const form = &the_form;
    /* @problem */
    return form;
}

static struct context the_context;

/* Absent if memory runs out. It is kept until the program ends. */
static struct slice read_all(FILE *file)
{
    char *bytes = NULL;
    size_t size = 0;
    for (size_t room = KIB, last = 0; size == last; last = room, room *= 2) {
        bytes = (char *)arena_enlarge(&the_context.arena, bytes, size, room, 1);
        if (!bytes)
            return make_slice(NULL, 0);
        size += fread(bytes + size, 1, room - size, file);
    }
    return make_slice(bytes, size);
}

/* A prepared board, or NULL if memory runs out. */
static struct board *board_of_case(const struct test_form *form, const struct test_case *test)
{
    struct arena *arena = &the_context.arena;
    const size_t area = (size_t)grid_area(&test->floor);
    struct board *board = (struct board *)arena_take_zeroed(arena, 1, sizeof *board);
    struct feature_map *map = (struct feature_map *)arena_take_zeroed(arena, 1, sizeof *map);
    uint32_t *const weights = (uint32_t *)arena_take_zeroed(arena, area, sizeof *weights);
    if (!board || !map || !weights || !(map->codes = (uint8_t *)arena_take_zeroed(arena, area, 1)))
        return NULL;
    for (size_t i = 0; i < area; i++) {
        const struct symbol *symbol = &form->symbols[test->cells[i]];
        if (symbol->ticks > 1)
            board->weights = weights;
        if (symbol->rule) {
            struct feature *feature = &map->of_code[map->codes[i] = (uint8_t)(test->cells[i] + 1)];
            feature->rule = symbol->rule;
            feature->kind = symbol->kind;
            feature->position = symbol->position;
            feature->cell_count++;
            map->count++;
        }
    }
    for (size_t i = 0; board->weights && i < area; i++)
        weights[i] = form->symbols[test->cells[i]].ticks;
    board->floor = test->floor;
    board->thin_walls = test->thin_walls;
    board->weight_size = sizeof *weights;
    board->diagonal = form->diagonal;
    board->rules = test_case_rules(form, test);
    board->rules.features = map;
    return board_prepare(&the_context, board) ? board : NULL;
}
