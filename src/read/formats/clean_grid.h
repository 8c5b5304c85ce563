/* The fast path: a clean file already is a sheet, and is packed where it lies. */
#ifndef MAZED_READ_FORMATS_CLEAN_GRID_H
#define MAZED_READ_FORMATS_CLEAN_GRID_H

#include "read/text/size_header.h"

/* True if `text` is an optional line of numbers and then lines of one length that it fits. Whether
 * those hold only cells shows when they are classified. */
bool view_as_sheet(struct slice text, struct size_header *header, struct sheet *sheet);

#endif
