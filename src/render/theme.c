#include "render/theme.h"

#include <math.h>

#define SEARCH_COLOURS .open = 0xF6D32D, .path = 0xFF7800, .start = 0x26A269, .goal = 0xC01C28

static const FrTheme themes[2][2] = {
    {
        {false, false, 0xFFFFFF, 0x2E3436, 0x737373, 0x3584E4, 0xDEDDDA, .closed = 0x7EB3F0,
         SEARCH_COLOURS},
        {false, true, 0xFFFFFF, 0x000000, 0x303030, 0x1A5FB4, 0x9A9996, .closed = 0x62A0EA,
         SEARCH_COLOURS},
    },
    {
        {true, false, 0x1E1E1E, 0xFFFFFF, 0xA0A0A0, 0x62A0EA, 0x383838, .closed = 0x3D7CC9,
         SEARCH_COLOURS},
        {true, true, 0x1E1E1E, 0xFFFFFF, 0xDDDDDD, 0x99C1F1, 0x000000, .closed = 0x3584E4,
         SEARCH_COLOURS},
    },
};

const FrTheme *fr_theme_get(bool dark, bool high_contrast) {
  return &themes[dark][high_contrast];
}

FrColour fr_colour_mix(FrColour a, FrColour b, double amount) {
  FrColour mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (FrColour)lround((a >> shift & 0xFF) * (1 - amount) + (b >> shift & 0xFF) * amount)
             << shift;
  return mixed;
}
