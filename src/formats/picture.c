#include "formats/picture.h"

#include <math.h>

struct FrPicture {
  GdkPixbuf *pixbuf;
};

FrPicture *fr_picture_new(GdkPixbuf *pixbuf) {
  FrPicture *picture = g_atomic_rc_box_new(FrPicture);
  picture->pixbuf = g_object_ref(pixbuf);
  return picture;
}

FrPicture *fr_picture_ref(FrPicture *picture) {
  return g_atomic_rc_box_acquire(picture);
}

static void picture_clear(void *picture) {
  g_object_unref(((FrPicture *)picture)->pixbuf);
}

void fr_picture_unref(FrPicture *picture) {
  g_atomic_rc_box_release_full(picture, picture_clear);
}

GdkPixbuf *fr_picture_get_pixbuf(const FrPicture *picture) {
  return picture->pixbuf;
}

FrPoint fr_picture_layout_cell_at(FrPictureLayout layout, double x, double y) {
  return (FrPoint){(int32_t)floor((x - layout.x) / layout.cell_width),
                   (int32_t)floor((y - layout.y) / layout.cell_height)};
}

void fr_picture_layout_cell_centre(FrPictureLayout layout, FrPoint cell, double *x, double *y) {
  *x = layout.x + (cell.x + 0.5) * layout.cell_width;
  *y = layout.y + (cell.y + 0.5) * layout.cell_height;
}
