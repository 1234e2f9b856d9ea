#include "formats/fuzz-readers.h"

#include "formats/batch.h"

enum {
  MAX_REWRITTEN_CELLS = 1 << 16
};

static void check_survives_saving(const FrContents *contents) {
  const FrSubject subject = {{contents->board, contents->goal}, contents->maze};
  g_autoptr(GBytes) bytes = fr_format_write(fr_format_native(), subject, NULL);
  g_autoptr(FrContents) again = fr_read_bytes(bytes, NULL, NULL, NULL);
  g_assert_nonnull(again);
  g_assert_true(contents->maze ? fr_maze_equal(again->maze, contents->maze)
                               : fr_board_equal(again->board, contents->board));
}

static void check_reading(GBytes *bytes, FrReadHints hints) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FrContents) contents = fr_read_bytes(bytes, &hints, NULL, &error);
  g_assert_true(!contents != !error);
  const char *said = contents ? contents->description : error->message;
  g_assert_true(g_utf8_validate(said, -1, NULL) && !strchr(said, '\n'));
  if (contents && (contents->board ||
                   (contents->maze && fr_maze_count_cells(contents->maze) <= MAX_REWRITTEN_CELLS)))
    check_survives_saving(contents);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const FrReadHints hints[] = {{0},
                                      {FR_CONTENT_MAZE, .wall = FR_WALL_ONE},
                                      {0},
                                      {FR_CONTENT_BOARD, 3, 2},
                                      {FR_CONTENT_SCENARIOS}};
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  check_reading(bytes, hints[size % G_N_ELEMENTS(hints)]);

  g_autoptr(FrBatch) batch = fr_batch_new(bytes, NULL);
  for (int n = 0; n < 3 && fr_batch_next(batch); n++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FrBoard) board = fr_batch_read(batch, &error);
    g_assert_true(!board != !error);
  }
  return 0;
}
