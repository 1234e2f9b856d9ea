#include "cli/text-art.h"

#include "cli/terminal.h"

#include <stdio.h>
#include <unistd.h>

#define MAX_ROWS 150
#define ARROW_COLUMNS 5

static bool fits(int columns, int rows) {
  return columns <= fr_terminal_count_columns(STDOUT_FILENO) && rows <= MAX_ROWS;
}

static void print_rule(const char *left, int length, const char *right) {
  g_autoptr(GString) rule = g_string_new(left);
  for (int i = 0; i < length; i++)
    g_string_append(rule, "─");
  fr_terminal_print(FR_TONE_FAINT, g_string_append(rule, right)->str);
}

static int count_digits(const FrBoard *board) {
  return snprintf(NULL, 0, "%d", board->n_cells - 1);
}

static int inner_columns(const FrBoard *board) {
  return board->width * (count_digits(board) + 2);
}

/* Rows -1 and `height` are the frame. */
static void print_board_row(const FrBoard *board, int32_t y) {
  if (y < 0 || y == board->height) {
    print_rule(y < 0 ? "╭" : "╰", inner_columns(board), y < 0 ? "╮" : "╯");
    return;
  }
  const int digits = count_digits(board);
  fr_terminal_print(FR_TONE_FAINT, "│");
  for (int32_t x = 0; x < board->width; x++) {
    const FrTile tile = board->tiles[y * board->width + x];
    if (tile == FR_BLANK)
      printf("%*s· ", digits, "");
    else
      printf(" %*d ", digits, tile);
  }
  fr_terminal_print(FR_TONE_FAINT, "│");
}

bool fr_text_art_print_puzzle(FrPuzzle puzzle) {
  const int32_t height = puzzle.start->height;
  const int columns = inner_columns(puzzle.start) + 2;
  if (!fits(columns, height))
    return false;
  const bool with_goal = fits(2 * columns + ARROW_COLUMNS, height);
  for (int32_t y = -1; y <= height; y++) {
    print_board_row(puzzle.start, y);
    if (with_goal) {
      fputs(y == (height - 1) / 2 ? "  →  " : "     ", stdout);
      print_board_row(puzzle.goal, y);
    }
    putchar('\n');
  }
  return true;
}

/* A maze is drawn in squares of two characters. With thin walls, every other row and column of
 * squares stands for the edges between cells. */
typedef struct {
  const FrMaze *maze;
  int32_t pitch;           /* squares from one cell to the next */
  int32_t width, height;   /* in squares */
  const char **footprints; /* for each square: the arrow of the path's last move from it, or NULL */
} Drawing;

static void add_footprints(const Drawing *drawing, const FrPath *path) {
  static const char *const arrows[FR_N_DIRECTIONS] = {"↑ ", "↓ ", "→ ", "← ",
                                                      "↗ ", "↙ ", "↘ ", "↖ "};
  const FrPoint start = drawing->maze->start;
  FrPoint at = {start.x * drawing->pitch, start.y * drawing->pitch};
  for (uint32_t i = 0; i < path->length; i++) {
    for (int32_t square = 0; square < drawing->pitch; square++) {
      drawing->footprints[at.y * drawing->width + at.x] = arrows[path->moves[i]];
      at = fr_point_step(at, path->moves[i]);
    }
  }
}

/* An edge or a corner is solid if a wall, thin or not, touches it. */
static bool is_solid(const Drawing *drawing, FrPoint square) {
  const FrMaze *maze = drawing->maze;
  const FrPoint cell = {square.x / drawing->pitch, square.y / drawing->pitch};
  const int32_t across = square.x % drawing->pitch;
  const int32_t down = square.y % drawing->pitch;
  for (FrPoint at = cell; at.y <= cell.y + down; at.y++)
    for (at.x = cell.x; at.x <= cell.x + across; at.x++)
      if (fr_maze_cost(maze, at) == FR_CELL_WALL ||
          (at.x < cell.x + across && fr_maze_has_thin_wall(maze, at, FR_DIRECTION_RIGHT)) ||
          (at.y < cell.y + down && fr_maze_has_thin_wall(maze, at, FR_DIRECTION_DOWN)))
        return true;
  return false;
}

static void print_square(const Drawing *drawing, FrPoint square) {
  const FrMaze *maze = drawing->maze;
  const bool is_cell = square.x % drawing->pitch == 0 && square.y % drawing->pitch == 0;
  const FrPoint cell = {square.x / drawing->pitch, square.y / drawing->pitch};
  const char *footprint = drawing->footprints[square.y * drawing->width + square.x];
  if (is_solid(drawing, square))
    fr_terminal_print(FR_TONE_PLAIN, "██");
  else if (is_cell && fr_point_equal(cell, maze->start))
    fr_terminal_print(FR_TONE_START, "S ");
  else if (is_cell && fr_maze_is_goal(maze, cell))
    fr_terminal_print(FR_TONE_GOAL, "G ");
  else if (footprint)
    fr_terminal_print(FR_TONE_PATH, footprint);
  else if (is_cell && fr_maze_cost(maze, cell) > FR_CELL_ROAD)
    fr_terminal_print(FR_TONE_FAINT, (char[]){(char)('0' + fr_maze_cost(maze, cell)), ' ', '\0'});
  else
    fr_terminal_print(FR_TONE_PLAIN, "  ");
}

static bool fits_at_pitch(const FrMaze *maze, int32_t pitch) {
  return fits(2 * pitch * maze->width + 2, pitch * maze->height);
}

bool fr_text_art_print_maze(const FrMaze *maze, const FrPath *path) {
  if (!fits_at_pitch(maze, 1))
    return false;
  const int32_t pitch = fr_maze_survey(maze).has_thin_walls ? 2 : 1;
  if (!fits_at_pitch(maze, pitch))
    return false;

  const int32_t width = (maze->width - 1) * pitch + 1;
  const int32_t height = (maze->height - 1) * pitch + 1;
  g_autofree const char **footprints = g_new0(const char *, (size_t)(width * height));
  const Drawing drawing = {maze, pitch, width, height, footprints};
  if (path)
    add_footprints(&drawing, path);

  /* The frame is of half blocks, which meet the walls inside it without a gap. */
  for (FrPoint square = {0, -1}; square.y <= height; square.y++) {
    const bool top = square.y < 0;
    const bool bottom = square.y == height;
    fputs(top ? "▄" : bottom ? "▀" : "█", stdout);
    for (square.x = 0; square.x < width; square.x++) {
      if (top || bottom)
        fputs(top ? "▄▄" : "▀▀", stdout);
      else
        print_square(&drawing, square);
    }
    puts(top ? "▄" : bottom ? "▀" : "█");
  }
  return true;
}
