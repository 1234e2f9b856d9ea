/* The formats that a document can be saved in, each with what it would drop. */
#pragma once

#include "formats/format.h"

#include <gtk/gtk.h>

/* Frontier's own is chosen at first. */
GtkWidget *fr_format_list_new(FrSubject subject);

const FrFormat *fr_format_list_get_choice(GtkWidget *list);
