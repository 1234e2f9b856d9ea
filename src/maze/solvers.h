/* The maze searches. Each is given a maze that passes fr_maze_check_endpoints(), and answers in
 * `search->result`. The agents are in maze/agents. */
#pragma once

#include "maze/maze.h"
#include "search/search.h"

/* Scratch memory and indexes that make a series of queries faster. It notices when the maze has
 * changed, never alters an answer's cost, and serves one search at a time. Searches accept NULL. */
typedef struct FrMazeWorkspace FrMazeWorkspace;

FrMazeWorkspace *fr_maze_workspace_new(void);
void fr_maze_workspace_free(FrMazeWorkspace *workspace);

/* For a maze that is being edited: Automatic then spends memory to redo only what an edit upsets.
 */
FrMazeWorkspace *fr_maze_workspace_new_live(void);

/* Uses a pause to ready a live workspace for any next edit of `maze`, whose endpoints are valid.
 * What it has done when the budget ends is kept. */
void fr_maze_workspace_look_ahead(FrMazeWorkspace *workspace, const FrMaze *maze, FrBudget *budget);

/* A textbook algorithm. */
void fr_maze_search(const FrMaze *maze, FrStrategy strategy, FrMazeWorkspace *workspace,
                    FrSearch *search);

/* A* over jump points. The maze must have no terrain. */
void fr_maze_solve_jump_points(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search);

/* A shortest path, by whatever is fastest for this maze. */
void fr_maze_solve_automatic(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrMazeWorkspace, fr_maze_workspace_free)
