/* A page's document, as the file formats take it. */
#pragma once

#include "formats/format.h"
#include "run/problem.h"

static inline FrSubject fr_subject_of(const FrProblem *problem) {
  return (FrSubject){problem->puzzle, problem->maze};
}
