/* A decoded picture of a maze, and where the cells that were read from it lie. */
#pragma once

#include "base/geometry.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
  FR_INK_AUTOMATIC,
  FR_INK_DARK,  /* the walls are darker than the floor */
  FR_INK_LIGHT, /* inverted */
} FrInk;

/* Zeroed, all is automatic. */
typedef struct {
  uint8_t threshold; /* a brightness below this is dark; 0: automatic */
  FrInk ink;
} FrPictureSettings;

/* In pixels, from the picture's top left corner. */
typedef struct {
  double x, y; /* the top left corner of cell 0,0 */
  double cell_width, cell_height;
} FrPictureLayout;

/* It never changes, and any thread may hold it. */
typedef struct FrPicture FrPicture;

/* The pixbuf must not change afterwards. */
FrPicture *fr_picture_new(GdkPixbuf *pixbuf);
FrPicture *fr_picture_ref(FrPicture *picture);
void fr_picture_unref(FrPicture *picture);

/* The original, turned upright. Borrowed. */
GdkPixbuf *fr_picture_get_pixbuf(const FrPicture *picture);

/* The cell under a place on the picture. It may lie outside the maze. */
FrPoint fr_picture_layout_cell_at(FrPictureLayout layout, double x, double y);

void fr_picture_layout_cell_centre(FrPictureLayout layout, FrPoint cell, double *x, double *y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrPicture, fr_picture_unref)
