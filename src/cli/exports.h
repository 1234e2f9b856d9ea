/* The files that --export and --trace ask for. */
#pragma once

#include "export/export.h"
#include "formats/contents.h"

extern const GOptionEntry fr_export_options[]; /* --export, --export-as, --trace */

/* Before the search, so that a mistyped name does not waste it. `input` may be NULL. */
bool fr_exports_check(const char *input, GError **error);

/* Whether any of them shows the search, which must then be recorded. */
bool fr_exports_need_trace(FrDomain domain);

bool fr_exports_save(const FrJob *job, const FrResult *result, const FrContents *contents,
                     const char *input, GError **error);
