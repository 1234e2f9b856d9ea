/* Reads what a command works on: a file, standard input ("-") or --board, with the options that say
 * how. Errors start with the input's name, and end with the option that would settle the matter. */
#pragma once

#include "formats/read.h"
#include "run/problem.h"

extern const GOptionEntry fr_board_text_options[]; /* --board */
extern const GOptionEntry fr_board_options[];      /* --size, --goal */
extern const GOptionEntry fr_endpoint_options[];   /* --from, --to */
extern const GOptionEntry fr_maze_options[];       /* --diagonals, --wall */

/* Whether there is any input. `path` may be NULL here and below. */
bool fr_input_is_given(const char *path);

/* For messages. */
const char *fr_input_name(const char *path);

/* The input as it is, and what the options say about it. */
GBytes *fr_input_load(const char *path, FrReadHints *hints, GError **error);

/* A board with its goal, or a maze with the options applied. FR_CONTENT_ANY takes either. */
FrContents *fr_input_read(const char *path, FrContentKind expected, GError **error);

/* The same, made a problem: a maze must then have its start and goal. `contents` may be NULL. */
FrProblem *fr_input_read_problem(const char *path, FrContentKind expected, FrContents **contents,
                                 GError **error);

bool fr_input_check_endpoints(const FrMaze *maze, const char *path, GError **error);
bool fr_input_check_no_maze_options(GError **error);

/* Puts the input's name before an error, and the option that answers a question after it. */
void fr_input_explain_error(const char *path, GError **error);

/* What --goal asks for, at this size. */
FrBoard *fr_input_new_goal(int32_t width, int32_t height, GError **error);

/* The same at the size of --size, or else at `default_size`. If that is NULL, it must be given. */
FrBoard *fr_input_new_sized_goal(const char *default_size, GError **error);
