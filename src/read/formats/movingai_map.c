/* A map of the Moving AI Lab: "type octile", "height H", "width W" and "map", above terrain. */
#include "read/source.h"

enum { MAX_TITLE_LINES = 8, MAX_TYPE_LENGTH = 64 };

static const char separators[] = WHITE_SPACE ",;";

static bool take_keyword(struct slice *rest, const char *keyword)
{
    *rest = slice_skip_any(*rest, separators);
    const bool found = slice_starts_nocase(*rest, keyword);
    *rest = slice_skip(*rest, strlen(keyword));
    return found;
}

static bool take_dimension(struct slice *rest, const char *keyword, int64_t *value)
{
    if (!take_keyword(rest, keyword))
        return false;
    *rest = slice_skip_any(*rest, separators);
    return slice_take_digits(rest, value);
}

static bool take_header(struct slice *rest, struct size_header *header)
{
    if (!slice_starts_nocase(*rest, "type"))
        return false;
    *header = (struct size_header){.at = rest->data, .count = 2, .is_rows_cols = true};
    struct slice text =
        slice_skip(*rest, slice_find(slice_head(*rest, MAX_TYPE_LENGTH), slice_of("height")));
    if (!take_dimension(&text, "height", &header->numbers[0]) ||
        !take_dimension(&text, "width", &header->numbers[1]) || !take_keyword(&text, "map"))
        return false;
    *rest = text;
    return true;
}

/* As far as options leave the symbols open. */
static void use_terrain(struct symbol_table *table)
{
    symbol_table_assign(table, USUAL_START_MARKERS USUAL_GOAL_MARKERS, ROLE_NONE);
    if (table->settled)
        return;
    symbol_table_assign(table, ".GS", ROLE_FLOOR);
    symbol_table_assign(table, "@OTW", ROLE_WALL);
    table->water = 'W';
    table->settled = true;
}

/* Consumes the header, and any title above it. */
static bool find_header(const struct source *source, struct slice *rest, struct size_header *header,
                        const char **title)
{
    for (int line = 0; line < MAX_TITLE_LINES && rest->size && !source->options->numbers.count;
         line++) {
        *rest = slice_skip_any(*rest, WHITE_SPACE);
        if (take_header(rest, header))
            return true;
        const struct slice skipped = text_take_line(&source->normalized, rest);
        *title = *title || !skipped.size ? *title : skipped.data;
    }
    return false;
}

bool is_movingai_map(const struct source *source)
{
    struct slice text = source->normalized.text;
    return find_header(source, &text, &(struct size_header){0}, &(const char *){NULL});
}

bool read_movingai_map(struct source *source, struct parsed_input *parsed)
{
    struct slice text = source->normalized.text;
    struct size_header header = {0};
    const char *title = NULL;
    find_header(source, &text, &header, &title);
    use_terrain(&source->symbols);
    symbol_table_settle_plus(&source->symbols, text);
    source->layout = layout_find(&source->normalized, header, text);
    source->layout.title = title ? title : source->layout.title;
    parsed->cannot_be_marked = true;
    return read_grid(source, parsed);
}
