/* The ways in which an ambiguous file can be read, and a dialog to choose among them. */
#pragma once

#include "formats/read.h"
#include "ui/files/message.h"

typedef struct FrDoubt FrDoubt;

/* Makes each reading, which takes time. Any thread may call it. */
FrDoubt *fr_doubt_new(FrQuestion question, GBytes *bytes, const FrMonitor *monitor, GError **error);
void fr_doubt_free(FrDoubt *doubt);

AdwMessageDialog *fr_doubt_new_dialog(const FrDoubt *doubt, GtkWindow *parent);

/* Hands over the reading that the user chose in that dialog. */
FrContents *fr_doubt_resolve(FrDoubt *doubt, AdwMessageDialog *dialog, const char *response);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrDoubt, fr_doubt_free)
