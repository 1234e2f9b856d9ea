/* The corpus's mazes, and the queries that come with its Moving AI maps. */
#pragma once

#include "formats/read.h"

/* NULL if the file is absent. */
FrContents *read_corpus(const char *name);

/* Makes the query's ends the maze's only ones. */
void pose_query(FrMaze *maze, const FrScenario *query);
