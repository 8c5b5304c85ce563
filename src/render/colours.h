/* The colours of the SVG pictures, which `echo` gives to the playground too. */
#ifndef MAZED_RENDER_COLOURS_H
#define MAZED_RENDER_COLOURS_H

#define COLOUR_TEXT "#1f2933"
#define COLOUR_WALL "#323f4b"
#define COLOUR_HEAVY "#b99a62"
#define COLOUR_FLOOR "#f5f7fa"
#define COLOUR_WAIT "#f0e442"
#define COLOUR_STRIKING "#d55e00" /* for a fault, or a route over ink */
#define COLOUR_LAYER_END "#c2185b"

/* From Okabe and Ito's palette, which people with any common colour blindness can tell apart. */
#define COLOURS_OF_SIZES "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"

/* Early to late. The ramp gets lighter all the way, so it reads without telling hues apart. */
#define COLOURS_OF_INK                                                                             \
    "#2c6fbb", "#3587c4", "#3f9fc6", "#55b5c0", "#79c8b6", "#a3d8ac", "#cde6a5", "#f3f0a8"

#endif
