/* A map of the Moving AI Lab: "type octile", "height H", "width W" and "map", above terrain. */
#include "read/cells/symbol_grid.h"
#include "read/formats/grid.h"

enum { MAX_TITLE_LINES = 8, MAX_TYPE_LENGTH = 64 };

static const char separators[] = " \t\n,;";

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

struct terrain {
    const struct normalized_text *input;
    struct symbol_grid sheet;
};

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct terrain *terrain = origin;
    return text_symbol(terrain->input, symbol_grid_row(&terrain->sheet, cell.row) + cell.col);
}

/* Nearly all maps are clean, and need none of the steps of grid text. */
static bool read_terrain(const struct source *source, struct size_header header, struct slice text,
                         struct parsed_input *parsed)
{
    struct terrain terrain = {.input = &source->normalized};
    enum read_status status = READ_DECLINED;
    if (!source->symbols.others &&
        symbol_grid_view(source->context, slice_skip_any(text, "\n"), &terrain.sheet) &&
        header_fits(&header, terrain.sheet.rows, terrain.sheet.cols)) {
        terrain.sheet.locate = locate;
        terrain.sheet.origin = &terrain;
        status = symbol_grid_read_if_clean(source, &terrain.sheet, parsed);
    }
    if (status != READ_DECLINED)
        return status == READ_DONE;
    *parsed = (struct parsed_input){.cannot_be_marked = true};
    return grid_text_read(source, header, text, parsed);
}

enum read_status read_movingai_map(struct source *source, struct parsed_input *parsed)
{
    if (source->options->numbers.count)
        return READ_DECLINED;

    const char *first_title = NULL;
    struct slice rest = source->normalized.text;
    for (int line = 0; line < MAX_TITLE_LINES && rest.size; line++) {
        struct size_header header;
        rest = slice_skip_any(rest, " \t\n");
        if (take_header(&rest, &header)) {
            use_terrain(&source->symbols);
            parsed->cannot_be_marked = true;
            if (first_title)
                text_warn_skipped(&source->normalized, first_title);
            return read_done_if(read_terrain(source, header, rest, parsed));
        }
        const struct slice skipped = text_take_line(&source->normalized, &rest);
        if (skipped.size && !first_title)
            first_title = skipped.data;
    }
    return READ_DECLINED;
}
