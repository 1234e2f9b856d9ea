#include "cli/input.h"

#include "cli/arguments.h"
#include "puzzle/goal.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

static struct {
  char *board, *size, *goal;
  char *from, *to, *wall;
  gboolean diagonals;
} given;

const GOptionEntry fr_board_text_options[] = {
    FR_TEXT_OPTION("board", &given.board, N_("A board, in place of a file"), N_("TEXT")),
    {NULL},
};

const GOptionEntry fr_board_options[] = {
    FR_TEXT_OPTION("size", &given.size, N_("The width and height of the board"), "WxH"),
    FR_TEXT_OPTION("goal", &given.goal, N_("blank-last (default), blank-first, spiral, or a board"),
                   N_("GOAL")),
    {NULL},
};

const GOptionEntry fr_endpoint_options[] = {
    FR_TEXT_OPTION("from", &given.from, N_("The start, counted from 0,0 at the top left"), "X,Y"),
    FR_TEXT_OPTION("to", &given.to, N_("The goal"), "X,Y"),
    {NULL},
};

const GOptionEntry fr_maze_options[] = {
    FR_FLAG_OPTION("diagonals", &given.diagonals, N_("Move in eight directions")),
    FR_TEXT_OPTION("wall", &given.wall, N_("Which value is a wall, in a matrix of 0 and 1"), "0|1"),
    {NULL},
};

bool fr_input_is_given(const char *path) {
  return path || given.board;
}

const char *fr_input_name(const char *path) {
  if (!path)
    return "--board";
  return g_str_equal(path, "-") ? _("standard input") : path;
}

static bool parse_board_size(const char *text, int32_t *width, int32_t *height, GError **error) {
  return fr_parse_size(text, width, height, error) &&
         (!text || fr_board_check_size(*width, *height, error));
}

static bool parse_hints(FrReadHints *hints, GError **error) {
  hints->has_start = given.from;
  hints->has_goal = given.to;
  unsigned wall = 0;
  if (!parse_board_size(given.size, &hints->width, &hints->height, error) ||
      !fr_parse_point("--from", given.from, &hints->start, error) ||
      !fr_parse_point("--to", given.to, &hints->goal, error) ||
      !fr_parse_choice("--wall", given.wall, (const char *[]){"0", "1", NULL}, &wall, error))
    return false;
  if (given.wall)
    hints->wall = wall == 0 ? FR_WALL_ZERO : FR_WALL_ONE;
  return true;
}

static GBytes *load(const char *path, GError **error) {
  if (!path)
    return g_bytes_new(given.board, strlen(given.board));
  if (g_str_equal(path, "-")) {
    g_autoptr(GInputStream) stream = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    return fr_load_stream(stream, NULL, error);
  }
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return fr_load_file(file, NULL, NULL, error);
}

GBytes *fr_input_load(const char *path, FrReadHints *hints, GError **error) {
  if (!fr_input_is_given(path)) {
    fr_refuse(error, hints->expected == FR_CONTENT_BOARD
                         ? _("Name a file, or “-” for standard input, or give --board")
                         : _("Name a file, or “-” for standard input"));
    return NULL;
  }
  if (path && given.board) {
    fr_refuse(error, _("Give either a file or --board, not both"));
    return NULL;
  }
  if (!parse_hints(hints, error))
    return NULL;
  GBytes *bytes = load(path, error);
  if (!bytes)
    fr_input_explain_error(path, error);
  return bytes;
}

static void append_advice(GError **error, const char *advice) {
  g_autofree char *cause = (*error)->message;
  (*error)->message = g_strdup_printf("%s (%s)", cause, advice);
}

void fr_input_explain_error(const char *path, GError **error) {
  if (g_error_matches(*error, FR_QUESTION, FR_QUESTION_WALL))
    append_advice(error, _("add --wall 0 or --wall 1"));
  else if (g_error_matches(*error, FR_QUESTION, FR_QUESTION_SIZE))
    append_advice(error, _("add --size WIDTHxHEIGHT"));
  else if (g_error_matches(*error, FR_QUESTION, FR_QUESTION_BATCH))
    append_advice(error, _("use “puzzle --batch”"));
  g_prefix_error(error, "%s: ", fr_input_name(path));
}

static FrBoard *read_custom_goal(int32_t width, int32_t height, GError **error) {
  if (!strpbrk(given.goal, "0123456789")) {
    fr_refuse(error, _("--goal takes blank-last, blank-first, spiral or a board, not “%s”"),
              given.goal);
    return NULL;
  }
  const FrReadHints hints = {FR_CONTENT_BOARD, width, height};
  g_autoptr(FrContents) contents = fr_read_text(given.goal, &hints, error);
  if (!contents) {
    g_prefix_error(error, "--goal: ");
    return NULL;
  }
  return g_steal_pointer(&contents->board);
}

FrBoard *fr_input_new_goal(int32_t width, int32_t height, GError **error) {
  const FrGoalKind kind = given.goal ? fr_goal_kind_from_name(given.goal) : FR_GOAL_BLANK_LAST;
  return kind == FR_GOAL_CUSTOM ? read_custom_goal(width, height, error)
                                : fr_goal_new(kind, width, height);
}

FrBoard *fr_input_new_sized_goal(const char *default_size, GError **error) {
  const char *size = given.size ? given.size : default_size;
  if (!size) {
    fr_refuse(error, _("Give the size, such as --size 4x4"));
    return NULL;
  }
  int32_t width = 0;
  int32_t height = 0;
  return parse_board_size(size, &width, &height, error) ? fr_input_new_goal(width, height, error)
                                                        : NULL;
}

bool fr_input_check_no_maze_options(GError **error) {
  const char *stray = fr_find_given_option(fr_endpoint_options);
  if (!stray)
    stray = fr_find_given_option(fr_maze_options);
  return !stray || fr_refuse(error, _("--%s is for mazes, and this is a board"), stray);
}

static bool complete_board(FrContents *contents, GError **error) {
  if (!fr_input_check_no_maze_options(error))
    return false;
  if (given.goal || !contents->goal) {
    g_clear_pointer(&contents->goal, fr_board_free);
    contents->goal = fr_input_new_goal(contents->board->width, contents->board->height, error);
  }
  return contents->goal;
}

static bool complete_maze(FrContents *contents, GError **error) {
  const char *stray = fr_find_given_option(fr_board_options);
  if (stray)
    return fr_refuse(error, _("--%s is for boards, and this is a maze"), stray);
  contents->maze->diagonals |= given.diagonals;
  return true;
}

static bool complete(FrContents *contents, const char *path, GError **error) {
  if (contents->kind == FR_CONTENT_SCENARIOS)
    return fr_refuse(error, _("%s: This is a scenario file, for “maze MAP --scenarios FILE”"),
                     fr_input_name(path));
  return contents->board ? complete_board(contents, error) : complete_maze(contents, error);
}

FrContents *fr_input_read(const char *path, FrContentKind expected, GError **error) {
  FrReadHints hints = {expected};
  g_autoptr(GBytes) bytes = fr_input_load(path, &hints, error);
  if (!bytes)
    return NULL;
  g_autoptr(FrContents) contents = fr_read_bytes(bytes, &hints, NULL, error);
  if (!contents) {
    fr_input_explain_error(path, error);
    return NULL;
  }
  return complete(contents, path, error) ? g_steal_pointer(&contents) : NULL;
}

bool fr_input_check_endpoints(const FrMaze *maze, const char *path, GError **error) {
  if (fr_maze_check_endpoints(maze, error))
    return true;
  append_advice(error, _("use --from X,Y and --to X,Y"));
  fr_input_explain_error(path, error);
  return false;
}

FrProblem *fr_input_read_problem(const char *path, FrContentKind expected, FrContents **contents,
                                 GError **error) {
  g_autoptr(FrContents) read = fr_input_read(path, expected, error);
  if (!read || (read->maze && !fr_input_check_endpoints(read->maze, path, error)))
    return NULL;
  FrProblem *problem = read->maze ? fr_problem_new_maze(read->maze)
                                  : fr_problem_new_puzzle((FrPuzzle){read->board, read->goal});
  if (contents)
    *contents = g_steal_pointer(&read);
  return problem;
}
