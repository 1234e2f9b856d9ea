#include "puzzle/notation.h"

#include "base/digits.h"
#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS " \t\r\n,;.[](){}'\"->"

const char *fr_notation_title(FrNotation notation) {
  static const char *const titles[FR_N_NOTATIONS] = {N_("Tile moves"), N_("Blank moves"),
                                                     N_("Tile numbers")};
  return _(titles[notation]);
}

static void format_tile_moves(GString *text, const FrPath *path) {
  for (uint32_t i = 0, count = 0; i < path->length; i += count) {
    for (count = 1; i + count < path->length && path->moves[i + count] == path->moves[i];)
      count++;
    g_string_append_c(text, fr_direction_letter(fr_direction_opposite(path->moves[i])));
    if (count > 1)
      fr_append_digits(text, count);
  }
}

static void format_tile_numbers(GString *text, const FrBoard *start, const FrPath *path) {
  g_autoptr(FrBoard) board = fr_board_copy(start);
  for (uint32_t i = 0; i < path->length; i++) {
    if (i > 0)
      g_string_append_c(text, ' ');
    fr_append_digits(text, fr_board_move(board, path->moves[i]));
  }
}

char *fr_moves_format(const FrBoard *start, const FrPath *path, FrNotation notation) {
  GString *text = g_string_sized_new(path->length);
  if (notation == FR_NOTATION_TILE_MOVES)
    format_tile_moves(text, path);
  else if (notation == FR_NOTATION_TILE_NUMBERS)
    format_tile_numbers(text, start, path);
  else
    for (uint32_t i = 0; i < path->length; i++)
      g_string_append_c(text, fr_direction_letter(path->moves[i]));
  return g_string_free(text, FALSE);
}

uint32_t fr_moves_to_slide(const FrBoard *board, int32_t cell, FrDirection *move) {
  const FrPoint tile = fr_board_point(board, cell);
  const FrPoint blank = fr_board_point(board, board->blank);
  if (tile.x == blank.x)
    *move = tile.y < blank.y ? FR_DIRECTION_UP : FR_DIRECTION_DOWN;
  else if (tile.y == blank.y)
    *move = tile.x < blank.x ? FR_DIRECTION_LEFT : FR_DIRECTION_RIGHT;
  else
    return 0;
  return (uint32_t)fr_board_distance(board, cell, board->blank);
}

typedef struct {
  const char *text;
  FrBoard *board;
  int32_t *cell_of; /* by tile */
  GByteArray *moves;
} Parser;

static uint64_t take_number(Parser *parser) {
  char *end = NULL;
  const uint64_t number = g_ascii_strtoull(parser->text, &end, 10);
  parser->text = end;
  return number;
}

static bool take_direction(Parser *parser, FrDirection *direction) {
  /* Words come first, or "down" would be a D and then nonsense. */
  static const char *const spellings[] = {"up", "down", "right", "left", "U", "D",
                                          "R",  "L",    "↑",     "↓",    "→", "←"};
  for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
    if (g_ascii_strncasecmp(parser->text, spellings[i], strlen(spellings[i])) == 0) {
      parser->text += strlen(spellings[i]);
      *direction = (FrDirection)(i % FR_N_STRAIGHT_DIRECTIONS);
      return true;
    }
  return false;
}

bool fr_moves_are_directions(const char *text) {
  Parser parser = {text};
  FrDirection way = FR_DIRECTION_UP;
  bool any = false;
  while (*(parser.text += strspn(parser.text, SEPARATORS)) != '\0') {
    if (!take_direction(&parser, &way))
      return false;
    parser.text += strspn(parser.text, "0123456789");
    any = true;
  }
  return any;
}

static bool play(Parser *parser, FrDirection move, uint64_t count, GError **error) {
  for (uint64_t i = 0; i < count; i++) {
    if (!fr_board_can_move(parser->board, move)) {
      g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("Move %u would leave the board"),
                  parser->moves->len + 1);
      return false;
    }
    const int32_t blank = parser->board->blank;
    parser->cell_of[fr_board_move(parser->board, move)] = blank;
    g_byte_array_append(parser->moves, &(uint8_t){(uint8_t)move}, 1);
  }
  return true;
}

static bool refuse_character(const Parser *parser, GError **error) {
  g_autofree char *character = g_utf8_substring(parser->text, 0, 1);
  g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED, _("Move %u: “%s” is not a move"),
              parser->moves->len + 1, character);
  return false;
}

static bool parse_direction(Parser *parser, FrNotation notation, GError **error) {
  FrDirection way = FR_DIRECTION_UP;
  if (!take_direction(parser, &way))
    return refuse_character(parser, error);
  const uint64_t count = g_ascii_isdigit(*parser->text) ? take_number(parser) : 1;
  return play(parser, notation == FR_NOTATION_TILE_MOVES ? fr_direction_opposite(way) : way, count,
              error);
}

static bool parse_tile(Parser *parser, GError **error) {
  if (!g_ascii_isdigit(*parser->text))
    return refuse_character(parser, error);
  const uint64_t tile = take_number(parser);
  FrDirection move = FR_DIRECTION_UP;
  const bool exists = tile != FR_BLANK && tile < (uint64_t)parser->board->n_cells;
  const uint32_t count =
      exists ? fr_moves_to_slide(parser->board, parser->cell_of[tile], &move) : 0;
  if (count > 0)
    return play(parser, move, count, error);
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID,
              exists ? _("Move %u: tile %llu is not in line with the blank")
                     : _("Move %u: there is no tile %llu"),
              parser->moves->len + 1, (unsigned long long)tile);
  return false;
}

FrPath *fr_moves_parse(const FrBoard *start, const char *text, FrNotation notation,
                       GError **error) {
  g_autoptr(FrBoard) board = fr_board_copy(start);
  g_autofree int32_t *cell_of = fr_board_locate_tiles(start);
  g_autoptr(GByteArray) moves = g_byte_array_new();
  Parser parser = {text, board, cell_of, moves};

  while (*(parser.text += strspn(parser.text, SEPARATORS)) != '\0')
    if (!(notation == FR_NOTATION_TILE_NUMBERS ? parse_tile(&parser, error)
                                               : parse_direction(&parser, notation, error)))
      return NULL;

  FrPath *path = moves->len > 0 ? fr_path_new(moves->data, moves->len) : NULL;
  if (!path)
    g_set_error_literal(error, FR_ERROR, FR_ERROR_UNSUPPORTED, _("There are no moves in the text"));
  return path;
}
