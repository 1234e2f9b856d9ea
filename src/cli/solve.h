/* Answers one puzzle or maze in full: the search, the report, and any files that were asked for. */
#pragma once

#include "cli/command.h"
#include "formats/contents.h"

/* `path` names the input, as in cli/input.h. */
FrExit fr_solve_input(const char *path, FrContentKind kind, GError **error);
