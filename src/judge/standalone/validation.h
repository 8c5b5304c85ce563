/* How a validator tells its verdict. */
#include <stdio.h>
#include <stdlib.h>

static const int valid = 0;   /* @valid */
static const int invalid = 3; /* @invalid */
