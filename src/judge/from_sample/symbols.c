#include "judge/from_sample/symbols.h"

#include "maze/source_layout.h"

static const char *keep_text(struct context *keeper, const char *text)
{
    struct slice copy;
    return context_keep(keeper, (struct slice){text, strlen(text) + 1}, &copy) ? copy.data : NULL;
}

static struct symbol symbol_of(const struct problem *problem, int code)
{
    static const enum part parts[GLYPH_KINDS] = {[GLYPH_WALL] = PART_WALL,
                                                 [GLYPH_FLOOR] = PART_FLOOR,
                                                 [GLYPH_START] = PART_START,
                                                 [GLYPH_GOAL] = PART_GOAL};
    const struct glyph *glyph = &problem_maze(problem)->source_layout->glyphs[code];
    struct symbol symbol = {glyph->text, parts[glyph->kind], .ticks = glyph->ticks};
    if (glyph->kind == GLYPH_FEATURE) {
        const struct feature *feature = &problem_rules(problem)->features->of_code[code];
        symbol.part = feature->rule->traits & RULE_PURSUES ? PART_PURSUER : PART_FEATURE;
        symbol.rule = feature->rule;
        symbol.kind = feature->kind;
        symbol.position = feature->position;
    } else if (problem_counts_regions(problem) && symbol.part != PART_WALL) {
        symbol.part = PART_FLOOR;
    }
    return symbol;
}

static bool add_symbol(struct context *keeper, struct symbol symbol, bool occurs,
                       struct sample *sample, const char **flaw)
{
    struct test_form *form = &sample->form;
    int index = 0;
    while (index < form->symbol_count && strcmp(form->symbols[index].text, symbol.text) != 0)
        index++;
    if (index == MAX_SYMBOLS) {
        *flaw = "it has too many symbols";
        return true;
    }
    if (index < form->symbol_count && sample->occurs[index]) {
        if (occurs && form->symbols[index].part != symbol.part)
            *flaw = "a symbol means different things in different cases";
        return true;
    }
    symbol.text =
        index < form->symbol_count ? form->symbols[index].text : keep_text(keeper, symbol.text);
    form->symbols[index] = symbol;
    form->symbol_count += index == form->symbol_count;
    sample->occurs[index] = occurs;
    return symbol.text;
}

bool symbols_note(struct context *keeper, const struct problem *problem, struct sample *sample,
                  const char **flaw)
{
    const struct maze *maze = problem_maze(problem);
    const struct source_layout *layout = maze->source_layout;
    struct test_form *form = &sample->form;
    if (!layout)
        return true;
    if (!form->separator && maze->grid.cols > 1 &&
        !(form->separator = keep_text(keeper, layout->separator)))
        return false;
    for (int code = 0; code < GLYPH_COUNT && context_spend(keeper, 10); code++) {
        const struct glyph *glyph = &layout->glyphs[code];
        const bool is_writable = glyph->text[0] && !is_space(glyph->text[0]);
        if (glyph->occurs && !is_writable)
            *flaw = glyph->text[0] ? "blanks are cells in it" : "it has costs beyond 0 to 9";
        if (glyph->kind && is_writable &&
            !add_symbol(keeper, symbol_of(problem, code), glyph->occurs, sample, flaw))
            return false;
    }
    return !keeper->is_late;
}

/* Rooms are written as the sample's are: in decimal, or in hexadecimal of one letter case. */
static void list_rooms(struct sample *sample)
{
    static const char *const spellings[][ALL_DIRECTIONS + 1] = {
        {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"},
        {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F"},
        {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a", "b", "c", "d", "e", "f"},
    };
    struct test_form *form = &sample->form;
    int spelling = form->separator && !*form->separator;
    for (int i = 0; i < form->symbol_count; i++)
        if (is_letter(form->symbols[i].text[0]))
            spelling = form->symbols[i].text[0] >= 'a' ? 2 : 1;

    form->symbol_count = ALL_DIRECTIONS + 1;
    for (int walls = 0; walls <= ALL_DIRECTIONS; walls++) {
        form->symbols[walls] = (struct symbol){spellings[spelling][walls], PART_FLOOR, .ticks = 1};
        for (int bit = 0; bit < DIRECTION_COUNT; bit++)
            form->symbols[walls].open_sides |= (walls >> bit & 1 ? 0U : 1U) << sample->sides[bit];
    }
}

/* A symbol that is only listed stays if it has a meaning of its own, or its part has no other. */
static void drop_idle_symbols(struct sample *sample)
{
    struct test_form *form = &sample->form;
    bool has_part[PART_COUNT] = {false};
    for (int i = 0; i < form->symbol_count; i++)
        has_part[form->symbols[i].part] |= sample->occurs[i];
    int kept = 0;
    for (int i = 0; i < form->symbol_count; i++) {
        const struct symbol symbol = form->symbols[i];
        if (sample->occurs[i] || !has_part[symbol.part] || symbol.part == PART_FEATURE ||
            symbol.ticks > 1)
            form->symbols[kept++] = symbol;
        has_part[symbol.part] |= symbol.ticks == 1;
    }
    form->symbol_count = kept;
}

void symbols_settle(struct sample *sample)
{
    struct test_form *form = &sample->form;
    if (form->body == BODY_ROOMS) {
        list_rooms(sample);
    } else if (form->body == BODY_CELLS) {
        drop_idle_symbols(sample);
    } else {
        form->separator = "";
        form->symbols[form->symbol_count++] = (struct symbol){"#", PART_WALL, .ticks = 1};
        form->symbols[form->symbol_count++] = (struct symbol){".", PART_FLOOR, .ticks = 1};
    }
}
