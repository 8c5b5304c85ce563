#include "api/route_output.h"

#include "wire/json_write.h"

struct route_output route_output_wanted(const struct options *options)
{
    const int64_t format = options_integer(options, OPTION_FORMAT, FORMAT_JSON);
    const int64_t detail = options_integer(options, OPTION_PATH, PATH_CELLS);
    return (struct route_output){.detail =
                                     format == FORMAT_JSON ? (enum path_detail)detail : PATH_NONE,
                                 .is_picture = format == FORMAT_ASCII || format == FORMAT_SVG};
}

void route_output_limit(struct route_output *route_output, const struct route *route,
                        struct report *report)
{
    if (route_output->detail != PATH_CELLS || route->steps < MAX_PATH_CELLS)
        return;
    route_output->detail = PATH_MOVES;
    report_warning(report, WARNING_PATH_OMITTED,
                   "The path has %lld cells, more than %d, and is left out. moves gives the same "
                   "route.",
                   (long long)route->steps + 1, MAX_PATH_CELLS);
}

void route_output_put(struct buffer *out, const struct route_output *route_output,
                      const struct route *route)
{
    if (route_output->detail == PATH_NONE)
        return;
    if (route->moves.data)
        json_put_slice(out, "moves", route->moves);
    else
        json_put_null(out, "moves");

    if (route_output->detail == PATH_MOVES)
        return;
    if (route->moves.data)
        json_put_path(out, "path", route);
    else
        json_put_null(out, "path");
}
