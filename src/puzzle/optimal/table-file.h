/* A table as a file in the cache. docs/automatic.md describes the format. */
#pragma once

#include "puzzle/optimal/table.h"

#define FR_TABLE_FILE_SUFFIX ".table"

/* Of a file that is still being written, or whose writer was killed. */
#define FR_TABLE_FILE_UNFINISHED_SUFFIX ".part"

char *fr_table_file_get_path(const FrPattern *pattern);

/* Whether there is a file to try loading. */
bool fr_table_file_exists(const FrPattern *pattern);

/* Reads a table of `bytes` into the zeroed `bits`. False if the budget ends; or, leaving the bits
 * zeroed, if the file is not exactly what this version saves. */
bool fr_table_file_load(const FrPattern *pattern, uint8_t *bits, size_t bytes,
                        const FrBudget *budget);

/* Readers see the old file or the new one, never a part. If the budget ends, it fails with
 * G_IO_ERROR_CANCELLED. */
bool fr_table_file_save(const FrPattern *pattern, const uint8_t *bits, size_t bytes,
                        const FrBudget *budget, GError **error);
