/* The catalogue of file formats, and writing a puzzle or a maze in one of them. */
#pragma once

#include "maze/maze.h"
#include "puzzle/board.h"

#include <gio/gio.h>

typedef struct FrContents FrContents;
typedef struct FrSource FrSource;

typedef enum {
  FR_CONTENT_ANY, /* only as a hint */
  FR_CONTENT_BOARD,
  FR_CONTENT_MAZE,
  FR_CONTENT_SCENARIOS,
} FrContentKind;

/* What is to be written: a maze, or else a puzzle. All of it is borrowed. */
typedef struct {
  FrPuzzle puzzle; /* the goal may be NULL, for blank-last */
  const FrMaze *maze;
} FrSubject;

/* What a format can hold. */
typedef enum {
  FR_KEEPS_BOARD = 1 << 0,
  FR_KEEPS_BOARD_GOAL = 1 << 1,
  FR_KEEPS_WALL_CELLS = 1 << 2,
  FR_KEEPS_THIN_WALLS = 1 << 3,
  FR_KEEPS_TERRAIN = 1 << 4,
  FR_KEEPS_ENDPOINTS = 1 << 5,
  FR_KEEPS_MOVEMENT = 1 << 6,
} FrKeeps;

typedef struct {
  const char *name;      /* for scripts, such as "moving-ai" */
  const char *title;     /* untranslated: see fr_format_title() */
  const char *extension; /* such as "map"; NULL if the format is only read */
  FrKeeps keeps;

  /* The rest is for src/formats alone. `check` is optional, and adds to what `keeps` rules out. */
  FrContentKind kind; /* FR_CONTENT_ANY if `read` decides */
  bool is_binary;     /* it is also asked to recognise what is not text */
  bool (*recognise)(FrSource *source);
  bool (*read)(FrSource *source, FrContents *contents, GError **error);
  bool (*check)(FrSubject subject, GError **error);
  GBytes *(*write)(FrSubject subject, GError **error);
} FrFormat;

/* Every format, then NULL. Those with an extension can be written. */
const FrFormat *const *fr_formats(void);

/* Frontier's own, which keeps everything. */
const FrFormat *fr_format_native(void);

/* NULL if there is none. */
const FrFormat *fr_format_from_name(const char *name);

/* The format that a file name's extension stands for. ".txt" is `S G R #` for a maze (or a drawing,
 * if it has thin walls and no wall cells), and rows of numbers for a board. */
const FrFormat *fr_format_for_filename(const char *filename, FrSubject subject, GError **error);

/* Translated. */
const char *fr_format_title(const FrFormat *format);

/* Whether the format can be written, and is meant for this kind of subject: what a menu lists. */
bool fr_format_suits(const FrFormat *format, FrSubject subject);

/* Whether the format can hold this subject at all. The error says why not. */
bool fr_format_check(const FrFormat *format, FrSubject subject, GError **error);

/* Translated sentences that say what writing would drop or change, or NULL if it keeps all. */
char *fr_format_describe_losses(const FrFormat *format, FrSubject subject);

GBytes *fr_format_write(const FrFormat *format, FrSubject subject, GError **error);
