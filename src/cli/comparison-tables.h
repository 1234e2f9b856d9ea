/* Comparisons as tables for people. */
#pragma once

#include "run/compare/study.h"

void fr_print_race(const FrProblem *problem, const FrRaceEntry *entries, size_t n_entries);

/* A table for each of the figures that the textbook gives: a row a depth, a column a solver. */
void fr_print_study(const FrStudy *study);
