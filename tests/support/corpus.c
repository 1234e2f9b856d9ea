#include "support/corpus.h"

#include <glib.h>

char *fr_corpus_find(const char *name) {
  const char *corpus = g_getenv("FRONTIER_CORPUS");
  const char *tests = g_getenv("G_TEST_SRCDIR");
  g_autofree char *path =
      corpus ? g_build_filename(corpus, name, NULL)
             : g_build_filename(tests ? tests : "tests", "../../shared/corpus", name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

char *fr_corpus_find_or_skip(const char *name) {
  char *path = fr_corpus_find(name);
  if (!path)
    g_test_skip_printf("The corpus file %s is absent", name);
  return path;
}
