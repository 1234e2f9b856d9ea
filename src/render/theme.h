/* The colours that every picture shares. Those of a search differ in lightness as well as hue, so
 * that they stay apart for colour-blind viewers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB, which is also a pixel of an RGB24 surface. */
typedef uint32_t FrColour;

typedef struct {
  bool dark, high_contrast;
  FrColour background, text, dim_text, accent;
  FrColour tray; /* behind a board's tiles, and a plot's future */
  FrColour open, closed, path;
  FrColour start, goal;
} FrTheme;

const FrTheme *fr_theme_get(bool dark, bool high_contrast);

/* From `a` at 0 to `b` at 1. */
FrColour fr_colour_mix(FrColour a, FrColour b, double amount);
