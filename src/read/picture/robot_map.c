#include "read/picture/robot_map.h"

enum { PIXELS_PER_STRAY = 1000 };

static bool is_grey(struct colour colour, uint8_t level)
{
    return memcmp(colour.of, grey_of(level).of, sizeof colour.of) == 0;
}

static bool may_have_unknown(const struct image *image)
{
    for (int i = 0; image->pixel_size <= INDEXED && i < 1 << image->pixel_size; i++)
        if (is_grey(image->palette[i], MAP_UNKNOWN))
            return true;
    return image->pixel_size > INDEXED;
}

bool is_robot_map(struct image_reader *reader)
{
    if (!may_have_unknown(reader->image))
        return false;
    const int64_t most_strays = (int64_t)reader->rows * reader->cols / PIXELS_PER_STRAY;
    int64_t unknown = 0;
    int64_t repainted = 0;
    int64_t strays = 0;
    for (int32_t row = 0; row < reader->rows && strays <= most_strays; row++) {
        const struct colour *const colours = image_read_row(reader, row);
        for (int32_t col = 0; colours && col < reader->cols; col++) {
            const struct colour colour = colours[col];
            unknown += is_grey(colour, MAP_UNKNOWN);
            repainted += is_grey(colour, MAP_REPAINTED);
            strays += 1 - is_grey(colour, MAP_OCCUPIED) - is_grey(colour, MAP_UNKNOWN) -
                      is_grey(colour, MAP_FREE) - is_grey(colour, MAP_REPAINTED);
        }
    }

    /* The file that ROS itself wrote is a map even if all of it is known. */
    const bool is_untouched = reader->image->is_greymap && !strays && !repainted;
    return is_untouched || (strays <= most_strays && unknown > strays);
}
