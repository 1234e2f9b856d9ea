/* Runs the catalogue's entries as the programs do, and judges their answers. */
#pragma once

#include "run/job.h"

/* Adds the test /`name`/ALGORITHM for each of the domain's entries, which is its data. */
void add_for_each_algorithm(FrDomain domain, const char *name, GTestDataFunc test);

FrSolver default_solver(const FrAlgorithm *algorithm);

/* Any settings that a user could choose, with widths small enough to bite. */
FrSolver pick_solver(GRand *rand, FrDomain domain, const FrAlgorithm *algorithm);

FrResult solve_puzzle(FrPuzzle puzzle, FrSolver solver);
FrResult solve_maze(const FrMaze *maze, FrSolver solver, FrMazeWorkspace *workspace);

/* Whether the algorithm applies to the maze. */
bool can_solve(const FrAlgorithm *algorithm, const FrMaze *maze);

void assert_solves_puzzle(FrPuzzle puzzle, const FrPath *path);
void assert_same_result(const FrResult *a, const FrResult *b);

/* The moves as letters, such as "UDRL". They must be straight. */
char *spell_path(const FrPath *path);
