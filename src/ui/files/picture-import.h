/* Shows how a picture was read, and lets the user correct that and place the start and the goal.
 *
 * Signal: "accepted" (FrContents *), from which the handler takes what it keeps. */
#pragma once

#include "formats/contents.h"

#include <adwaita.h>

#define FR_TYPE_PICTURE_IMPORT (fr_picture_import_get_type())
G_DECLARE_FINAL_TYPE(FrPictureImport, fr_picture_import, FR, PICTURE_IMPORT, AdwWindow)

/* Takes `contents`. */
GtkWindow *fr_picture_import_new(GtkWindow *parent, FrContents *contents);
