#include "search/search.h"

#include "search/trace-recorder.h"

void fr_result_clear(FrResult *result) {
  g_clear_pointer(&result->path, fr_path_unref);
  *result = (FrResult){0};
}

void fr_search_set_solution(FrSearch *search, FrPath *path) {
  FrResult *result = &search->result;
  if (!path) {
    result->limit = FR_LIMIT_MEMORY;
    return;
  }
  g_clear_pointer(&result->path, fr_path_unref);
  result->path = path;
  result->status = FR_STATUS_SOLVED;
  fr_trace_report_solution(search->trace, path);
}

void fr_search_raise_lower_bound(FrSearch *search, uint32_t bound) {
  search->result.lower_bound = MAX(search->result.lower_bound, bound);
  fr_trace_report_lower_bound(search->trace, search->result.lower_bound);
}
