#include "formats/batch.h"

#include "formats/source.h"
#include "formats/text/token.h"

struct FrBatch {
  GBytes *bytes;
  FrReadHints hints;
  FrLines lines;
  FrSpan line;
  uint32_t number;
};

FrBatch *fr_batch_new(GBytes *bytes, const FrReadHints *hints) {
  const FrSource whole =
      fr_source_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), hints, NULL);
  FrBatch *batch = g_new0(FrBatch, 1);
  batch->bytes = g_bytes_ref(bytes);
  batch->hints = whole.hints;
  batch->lines = fr_lines_of((FrSpan){whole.text.start, (const char *)whole.data + whole.size});
  return batch;
}

void fr_batch_free(FrBatch *batch) {
  g_bytes_unref(batch->bytes);
  g_free(batch);
}

static FrSource line_source(const FrBatch *batch) {
  FrSource source =
      fr_source_of(batch->line.start, fr_span_length(batch->line), &batch->hints, NULL);
  source.is_one_line = true;
  return source;
}

bool fr_batch_next(FrBatch *batch) {
  while (fr_lines_next(&batch->lines, &batch->line)) {
    batch->number++;
    FrSource source = line_source(batch);
    const bool is_comment = fr_span_starts_with(fr_span_trim(source.text), "#");
    if (!is_comment && (!source.is_text || !fr_span_is_empty(fr_token_next_word(&source.text))))
      return true;
  }
  return false;
}

uint32_t fr_batch_line(const FrBatch *batch) {
  return batch->number;
}

FrBoard *fr_batch_read(FrBatch *batch, GError **error) {
  FrSource source = line_source(batch);
  if (!fr_source_check_text(&source, error))
    return NULL;
  g_autoptr(FrContents) contents = fr_source_read_as(&source, fr_format_from_name("board"), error);
  return contents ? g_steal_pointer(&contents->board) : NULL;
}
