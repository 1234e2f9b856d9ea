#include "run/inspect/tidy-layout.h"

#include <math.h>

/* How far one level of a subtree reaches from its root's x. An outline has one for each level. */
typedef struct {
  double left, right;
} Span;

static Span *span_at(const GArray *outline, guint level) {
  return &g_array_index(outline, Span, level);
}

/* Returns the x at which `next` clears `outline`, and adds it there. */
static double append_subtree(GArray *outline, const GArray *next) {
  double x = 0;
  for (guint level = 0; level < MIN(outline->len, next->len); level++)
    x = fmax(x, span_at(outline, level)->right - span_at(next, level)->left + 1);
  for (guint level = 0; level < next->len; level++) {
    const Span span = {span_at(next, level)->left + x, span_at(next, level)->right + x};
    if (level < outline->len)
      span_at(outline, level)->right = span.right;
    else
      g_array_append_val(outline, span);
  }
  return x;
}

/* Sets siblings side by side around x = 0, and turns their outlines into their parent's. */
static GArray *join(FrTwig *siblings, GArray **outlines, uint32_t count) {
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(Span));
  for (uint32_t i = 0; i < count; i++) {
    siblings[i].x = append_subtree(outline, outlines[i]);
    g_array_unref(outlines[i]);
  }
  const double middle = count > 0 ? siblings[count - 1].x / 2 : 0;
  for (uint32_t i = 0; i < count; i++)
    siblings[i].x -= middle;
  for (guint level = 0; level < outline->len; level++) {
    span_at(outline, level)->left -= middle;
    span_at(outline, level)->right -= middle;
  }
  return g_array_prepend_vals(outline, &(Span){0}, 1);
}

double fr_tidy_layout(FrTwig *twigs, uint32_t n_twigs, uint32_t n_tops) {
  g_autofree GArray **outlines = g_new0(GArray *, n_twigs);
  for (uint32_t i = n_twigs; i-- > 0;)
    outlines[i] =
        join(&twigs[twigs[i].first_child], &outlines[twigs[i].first_child], twigs[i].n_children);
  g_autoptr(GArray) forest = join(twigs, outlines, n_tops);

  Span extent = {0};
  for (guint level = 0; level < forest->len; level++)
    extent = (Span){fmin(extent.left, span_at(forest, level)->left),
                    fmax(extent.right, span_at(forest, level)->right)};
  for (uint32_t i = 0; i < n_twigs; i++)
    twigs[i].x += twigs[i].parent < 0 ? -extent.left : twigs[twigs[i].parent].x;
  return extent.right - extent.left;
}
