#include "search/path.h"

#include <string.h>

FrPath *fr_path_new(const uint8_t *moves, uint32_t length) {
  uint8_t *own_moves = g_try_malloc(MAX(length, 1));
  if (!own_moves)
    return NULL;
  if (moves)
    memcpy(own_moves, moves, length);

  FrPath *path = g_atomic_rc_box_new0(FrPath);
  path->length = length;
  path->moves = own_moves;
  return path;
}

FrPath *fr_path_ref(FrPath *path) {
  return g_atomic_rc_box_acquire(path);
}

static void clear_path(void *data) {
  FrPath *path = data;
  g_free(path->moves);
  g_clear_pointer(&path->stages, g_array_unref);
}

void fr_path_unref(FrPath *path) {
  g_atomic_rc_box_release_full(path, clear_path);
}

static void clear_stage(void *data) {
  g_free(((FrStage *)data)->title);
}

void fr_path_add_stage(FrPath *path, uint32_t first_move, char *title) {
  if (!path->stages) {
    path->stages = g_array_new(FALSE, FALSE, sizeof(FrStage));
    g_array_set_clear_func(path->stages, clear_stage);
  }
  FrStage stage = {.first_move = first_move};
  stage.title = title;
  g_array_append_val(path->stages, stage);
}

const FrStage *fr_path_find_stage(const FrPath *path, uint32_t move) {
  for (guint i = path->stages ? path->stages->len : 0; i > 0; i--) {
    const FrStage *stage = &g_array_index(path->stages, FrStage, i - 1);
    if (stage->first_move <= move)
      return stage;
  }
  return NULL;
}
