/* Writes a board or a maze to a file or to standard output. */
#pragma once

#include "formats/format.h"

extern const GOptionEntry fr_output_options[]; /* --format */

/* `path` is NULL or "-" for standard output. What the format drops is told on stderr beforehand;
 * the file `original`, unless that is NULL, is not replaced with such a loss. */
bool fr_output_write(const char *path, FrSubject subject, const char *original, GError **error);

/* Whether both paths lead to one existing file. Either may be NULL. */
bool fr_is_same_file(const char *a, const char *b);

/* Lists the formats that can be written, for --help. */
void fr_append_format_names(GString *help);
