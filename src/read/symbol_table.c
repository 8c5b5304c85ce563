#include "read/symbol_table.h"

enum { FULL_BLOCK = 0x2588 };

uint32_t fold_character(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xff01 + '!';
    if (character >= 0x2000 && character <= 0x200a)
        return ' ';
    if (character >= 0x200b && character <= 0x200f)
        return 0;
    switch (character) {
    case 0x00a0: /* no-break space */
    case 0x202f: /* narrow no-break space */
    case 0x3000: /* ideographic space */
        return ' ';
    case 0x2060: /* word joiner */
    case 0xfe0e: /* the two variation selectors that follow emoji */
    case 0xfe0f:
    case 0xfeff: /* byte order mark */
        return 0;
    case 0x2013: /* en dash */
    case 0x2212: /* minus sign */
        return '-';
    case 0x2217: /* asterisk operator */
        return '*';
    case 0x3001: /* ideographic comma */
        return ',';
    case 0x3002: /* ideographic full stop */
        return '.';
    default:
        return character;
    }
}

uint8_t legend_code(const struct legend *legend, uint32_t character)
{
    if (character < CODE_BLOCK)
        return (uint8_t)character;
    for (size_t i = 0; i < legend->wide_count; i++)
        if (legend->wide[i] == character)
            return (uint8_t)(CODE_BLOCK + i);
    return character == UTF8_BROKEN ? CODE_BROKEN : CODE_OTHER;
}

enum role usual_role(uint8_t code)
{
    static const uint8_t roles[CODE_COUNT] = {
        ['*'] = ROLE_WALL,  ['#'] = ROLE_WALL,  ['@'] = ROLE_WALL,        ['X'] = ROLE_WALL,
        ['x'] = ROLE_WALL,  ['1'] = ROLE_WALL,  [CODE_BLOCK] = ROLE_WALL, ['+'] = ROLE_FLOOR,
        ['.'] = ROLE_FLOOR, ['0'] = ROLE_FLOOR, [' '] = ROLE_FLOOR,
    };
    return (enum role)roles[code];
}

static void assign(struct legend *legend, const char *symbols, enum role role)
{
    for (; *symbols; symbols++)
        if (!legend->listed[(uint8_t)*symbols])
            legend->roles[(uint8_t)*symbols] = (uint8_t)role;
}

static bool list(struct work *work, struct legend *legend, const char *option, struct slice symbols,
                 enum role role)
{
    const struct cause cause = CAUSE(BAD_OPTION, .option = option);
    while (symbols.size) {
        const uint32_t character = fold_character(utf8_take(&symbols));
        if (character == 0)
            continue;
        if (character == UTF8_BROKEN || (character < ' ' && character != '\t'))
            return FAIL(&work->report, cause, "%s must list printable symbols, in UTF-8.", option);
        if (legend_code(legend, character) == CODE_OTHER) {
            if (legend->wide_count == COUNT_OF(legend->wide))
                return FAIL(&work->report, cause, "%s lists too many different symbols.", option);
            legend->wide[legend->wide_count++] = character;
        }
        const uint8_t code = legend_code(legend, character);
        if (role == ROLE_FLOOR && legend->listed[code] && legend->roles[code] == ROLE_WALL)
            return FAIL(&work->report, cause, "A symbol is listed as both wall and floor.");
        legend->listed[code] = true;
        legend->roles[code] = (uint8_t)role;
    }
    return true;
}

bool legend_init(struct work *work, const struct hints *hints, struct legend *legend)
{
    const bool lists_wall = hints->wall.data;
    const bool lists_floor = hints->floor.data;
    *legend = (struct legend){
        .settled = lists_wall || lists_floor, .wide_count = 1, .wide = {FULL_BLOCK}};
    if (lists_wall != lists_floor)
        legend->others = lists_wall ? ROLE_FLOOR : ROLE_WALL;
    if (!hints->marker.data) {
        assign(legend, "SAsa", ROLE_START);
        assign(legend, "EGBFegbf", ROLE_GOAL);
    }
    /* In this order, so that a symbol listed as wall or floor is never a marker. */
    return list(work, legend, "marker", hints->marker, ROLE_START) &&
           list(work, legend, "wall", hints->wall, ROLE_WALL) &&
           list(work, legend, "floor", hints->floor, ROLE_FLOOR);
}

void legend_use_terrain(struct legend *legend)
{
    assign(legend, "SAsaEGBFegbf", ROLE_NONE);
    if (legend->settled)
        return;
    assign(legend, ".GS", ROLE_FLOOR);
    assign(legend, "@OTW", ROLE_WALL);
    legend->settled = true;
}
