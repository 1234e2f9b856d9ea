/* Asks for a file. The only place that knows GTK's file chooser, which later versions replace. */
#pragma once

#include <gtk/gtk.h>

/* All is borrowed. Only the title is required. */
typedef struct {
  const char *title;
  const char *name;    /* suggested for saving; NULL asks for a file to open */
  GFile *folder;       /* to start in */
  GListModel *filters; /* GtkFileFilter, the first chosen */
} FrFileRequest;

/* `owner` is any widget in the window, and the callback's source object. */
void fr_choose_file(GtkWidget *owner, FrFileRequest request, GAsyncReadyCallback callback,
                    void *data);

/* NULL if the user declined, or the owner has left its window meanwhile. */
GFile *fr_choose_file_finish(GAsyncResult *result);
