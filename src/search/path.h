/* A sequence of moves from a problem's start: the blank's in a puzzle, the walker's in a maze.
 * Whoever makes a path fills it in; once shared it is immutable, and any thread may hold it. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

typedef struct {
  uint32_t first_move;
  char *title; /* translated */
} FrStage;

typedef struct {
  uint32_t length;
  uint8_t *moves; /* FrDirection */
  GArray *stages; /* FrStage, in order; NULL if the path has no named parts */
} FrPath;

/* Copies `moves` or, given NULL, leaves them to be filled in. NULL when memory has run out. */
FrPath *fr_path_new(const uint8_t *moves, uint32_t length);

FrPath *fr_path_ref(FrPath *path);
void fr_path_unref(FrPath *path);

/* Takes `title`. Stages are added in order. */
void fr_path_add_stage(FrPath *path, uint32_t first_move, char *title);

/* The stage that the move of this index belongs to, or NULL. */
const FrStage *fr_path_find_stage(const FrPath *path, uint32_t move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrPath, fr_path_unref)
