#include "read/cells/refusal.h"

#include "read/cells/doubts.h"
#include "read/cells/role_readings.h"
#include "wire/token.h"

enum { MAX_NAMED_SYMBOLS = 10 };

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
    report_error(&context->report,
                 CAUSE(BAD_SYMBOL, .place = cell.place, .limit = is_heavy ? MAX_WEIGHT : 0),
                 "The cell \"%s\" at line %lld, column %lld %s", cell.text.text,
                 (long long)cell.place.line, (long long)cell.place.column, fault);
    if (!table->options->weighted && token_is_missing(slice_of(cell.text.text)))
        report_reading(&context->report, GUESS(OFFER), "`weighted=true`");
    return false;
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
        roles[code] = (uint8_t)census_role(census, table, code);
        if (!roles[code] && !symbol_is_printable(table, code))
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
    report_error(
        &context->report, CAUSE(BAD_SYMBOL, .place = place),
        "No role is known for %s%s, first met at line %lld, column %lld. Correct %s, or list "
        "the symbols of each role, as with `wall=` and `floor=`.",
        buffer_string(&names), count > MAX_NAMED_SYMBOLS ? " and more" : "", (long long)place.line,
        (long long)place.column, count > 1 ? "them" : "it");
    role_readings_note(context, table, census, STANDING_OFFER);
    return false;
}
