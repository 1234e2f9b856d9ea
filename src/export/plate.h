/* A plate: a picture of any moment of an export's run, under a caption. */
#pragma once

#include "export/export.h"
#include "render/scene.h"

typedef struct {
  FrMoment moment; /* with a replay of its own; set the track, the step and the position */
  const FrTheme *theme;
  FrScene *scene;
} FrPlate;

void fr_plate_init(FrPlate *plate, const FrExport *export);
void fr_plate_clear(FrPlate *plate);

/* The size of a plate whose picture is `side` units along its longer side. */
FrSpot fr_plate_measure(const FrPlate *plate, double side);

/* The size of a plate round a picture of this size. */
FrSpot fr_plate_surround(const FrPlate *plate, FrSpot picture);

/* Paints the background and the caption, moves the origin to the picture and returns its size. */
FrSpot fr_plate_begin(const FrPlate *plate, cairo_t *cr, FrSpot size);

/* The whole problem at the plate's moment, in a box from the origin. */
void fr_plate_paint_scene(FrPlate *plate, cairo_t *cr, FrSpot size);

/* Two lines of plain text from the origin, cut short at `width`. Either may be NULL. */
void fr_caption_paint(cairo_t *cr, const char *headline, const char *detail, double width,
                      const FrTheme *theme);
#define FR_CAPTION_HEIGHT 46

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrPlate, fr_plate_clear)
