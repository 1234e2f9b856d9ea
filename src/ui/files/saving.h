/* Saves a page's document, asking whatever must be asked on the way. */
#pragma once

#include "ui/page.h"

/* What follows once the document may be let go. */
typedef struct {
  void (*run)(FrPage *page, void *data);
  void *data;
  GDestroyNotify free_data; /* in any case; may be NULL */
} FrSequel;

/* To its own file. A document that has none, or was imported, is saved in Frontier's format under a
 * name that the user chooses. */
void fr_saving_save(FrPage *page);

/* Asks for a format, then for a file. */
void fr_saving_save_as(FrPage *page);

/* In the format that the file's name stands for. */
void fr_saving_save_to(FrPage *page, GFile *file);

/* Runs the sequel at once if there is no unsaved work, or else once that is saved or given up. */
void fr_saving_secure(FrPage *page, FrSequel sequel);
