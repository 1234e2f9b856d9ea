/* Finds the corpus of real boards and mazes, which is not part of the project. It is looked for in
 * $FRONTIER_CORPUS, or else in ../shared/corpus beside the source tree. */
#pragma once

/* The path of a corpus file such as "puzzles/korf100.txt", or NULL if it is absent. */
char *fr_corpus_find(const char *name);

/* The same for a test, which is marked as skipped if the file is absent. */
char *fr_corpus_find_or_skip(const char *name);
