#include "puzzle/optimal/shape.h"

enum {
  FLIP_X = 1,
  FLIP_Y = 2,
  TRANSPOSE = 4,
};

FrShape fr_shape_make(int32_t width, int32_t height) {
  g_assert(width * height <= FR_MAX_CELLS);
  FrShape shape = {.width = width, .height = height};
  for (int32_t y = 0; y < height; y++) {
    for (int32_t x = 0; x < width; x++) {
      const FrCells cell = fr_cells_only(y * width + x);
      shape.all |= cell;
      shape.not_first_column |= x > 0 ? cell : 0;
      shape.not_last_column |= x < width - 1 ? cell : 0;
      shape.dark |= (x + y) % 2 ? cell : 0;
    }
  }
  return shape;
}

FrShape fr_shape_upright(const FrShape *shape) {
  return fr_shape_make(MIN(shape->width, shape->height), MAX(shape->width, shape->height));
}

static FrSymmetry make_symmetry(const FrShape *shape, int32_t kind) {
  FrSymmetry symmetry = {0};
  for (int32_t cell = 0; cell < fr_shape_count_cells(shape); cell++) {
    int32_t x = cell % shape->width;
    int32_t y = cell / shape->width;
    x = kind & FLIP_X ? shape->width - 1 - x : x;
    y = kind & FLIP_Y ? shape->height - 1 - y : y;
    symmetry.image[cell] =
        (uint8_t)(kind & TRANSPOSE ? x * shape->height + y : y * shape->width + x);
  }
  return symmetry;
}

int32_t fr_shape_list_symmetries(const FrShape *shape, FrSymmetry symmetries[FR_N_SYMMETRIES]) {
  int32_t count = 0;
  for (int32_t kind = 0; kind < FR_N_SYMMETRIES; kind++)
    if (kind & TRANSPOSE ? shape->height <= shape->width : shape->width <= shape->height)
      symmetries[count++] = make_symmetry(shape, kind);
  return count;
}

FrCells fr_symmetry_apply(const FrSymmetry *symmetry, FrCells cells) {
  FrCells image = 0;
  for (; cells; cells &= cells - 1)
    image |= fr_cells_only(symmetry->image[fr_cells_first(cells)]);
  return image;
}
