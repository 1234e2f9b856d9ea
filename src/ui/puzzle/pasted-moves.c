#include "ui/puzzle/pasted-moves.h"

#include "formats/read.h"
#include "puzzle/notation.h"
#include "ui/files/message.h"

#include <glib/gi18n.h>

typedef struct {
  FrPage *page;
  FrPuzzleDocument *document;
  FrProblem *problem;
  FrPath *readings[FR_N_NOTATIONS]; /* NULL where the text is not legal in that notation */
} Paste;

static void paste_free(Paste *paste) {
  g_object_unref(paste->page);
  g_object_unref(paste->document);
  fr_problem_unref(paste->problem);
  for (FrNotation notation = 0; notation < FR_N_NOTATIONS; notation++)
    g_clear_pointer(&paste->readings[notation], fr_path_unref);
  g_free(paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paste, paste_free)

static void show_reading(const Paste *paste, FrNotation notation) {
  static const char *const notes[FR_N_NOTATIONS] = {
      [FR_NOTATION_TILE_MOVES] = N_("Read as the way that each tile goes"),
      [FR_NOTATION_BLANK_MOVES] = N_("Read as the way that the blank goes"),
      [FR_NOTATION_TILE_NUMBERS] = N_("Read as the tiles to slide"),
  };
  fr_puzzle_document_paste_moves(paste->document, paste->problem->puzzle.start,
                                 paste->readings[notation]);
  fr_page_notify(paste->page, _(notes[notation]));
}

static bool solves(const Paste *paste, FrNotation notation) {
  const FrPath *moves = paste->readings[notation];
  g_autoptr(FrBoard) board = fr_board_copy(paste->problem->puzzle.start);
  fr_board_play(board, moves->moves, moves->length);
  return fr_board_equal(board, paste->problem->puzzle.goal);
}

static void on_answer(AdwMessageDialog *dialog, const char *answer, void *paste) {
  show_reading(paste,
               g_str_equal(answer, "tile") ? FR_NOTATION_TILE_MOVES : FR_NOTATION_BLANK_MOVES);
}

/* Takes `paste`. */
static void ask(Paste *paste) {
  AdwMessageDialog *dialog = fr_message_new(
      GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(paste->page))), _("Whose Moves Are These?"),
      _("Players write the way that the tile goes, and textbooks the way that the blank goes. "
        "These moves can be made either way."),
      _("_Cancel"));
  fr_message_add(dialog, "blank", _("The _Blank’s"), ADW_RESPONSE_DEFAULT);
  fr_message_add(dialog, "tile", _("The _Tiles’"), ADW_RESPONSE_DEFAULT);
  fr_message_ask(dialog, on_answer, paste, (GDestroyNotify)paste_free);
}

/* A list of numbers that makes a board is a board. */
static bool paste_tile_numbers(Paste *paste, const char *text) {
  FrPath **moves = &paste->readings[FR_NOTATION_TILE_NUMBERS];
  *moves = fr_moves_parse(paste->problem->puzzle.start, text, FR_NOTATION_TILE_NUMBERS, NULL);
  g_autoptr(FrContents) contents = *moves ? fr_read_text(text, NULL, NULL) : NULL;
  if (!*moves || contents)
    return false;
  show_reading(paste, FR_NOTATION_TILE_NUMBERS);
  return true;
}

bool fr_paste_moves(FrPage *page, FrPuzzleDocument *document, const char *text) {
  g_autoptr(Paste) paste = g_new0(Paste, 1);
  *paste = (Paste){g_object_ref(page), g_object_ref(document), fr_page_dup_problem(page)};
  if (!fr_moves_are_directions(text))
    return paste_tile_numbers(paste, text);

  const FrBoard *start = paste->problem->puzzle.start;
  g_autoptr(GError) tile_error = NULL;
  g_autoptr(GError) blank_error = NULL;
  const FrNotation tile = FR_NOTATION_TILE_MOVES;
  const FrNotation blank = FR_NOTATION_BLANK_MOVES;
  paste->readings[tile] = fr_moves_parse(start, text, tile, &tile_error);
  paste->readings[blank] = fr_moves_parse(start, text, blank, &blank_error);
  if (tile_error && blank_error) {
    g_autofree char *message = g_strdup_printf(
        _("These moves do not fit the board.\nAs the tiles’: %s\nAs the blank’s: %s"),
        tile_error->message, blank_error->message);
    fr_page_notify(page, message);
  } else if (tile_error || blank_error) {
    show_reading(paste, tile_error ? blank : tile);
  } else if (solves(paste, tile) != solves(paste, blank)) {
    show_reading(paste, solves(paste, tile) ? tile : blank);
  } else {
    ask(g_steal_pointer(&paste));
  }
  return true;
}
