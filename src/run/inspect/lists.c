#include "run/inspect/lists.h"

#include "run/summary.h"

#include <glib/gi18n.h>
#include <string.h>

/* This many nodes are counted in about a millisecond. */
#define MAX_NODES_WITHIN_A_FRAME 150000

/* Pages start at multiples of this, with at least as many rows to spare above the view. */
#define PAGE_STRIDE (FR_CENSUS_PAGE_ROWS / 4)

struct _FrLists {
  GObject parent_instance;

  FrRun *run;
  FrLens *lens;
  FrCensusTaker *taker; /* the thread's while `counting` */
  FrCensus *census;     /* NULL until the first is taken */
  FrCensusQuery wanted;
  bool counting;
};

G_DEFINE_FINAL_TYPE(FrLists, fr_lists, G_TYPE_OBJECT)

static guint counted_signal;

static bool is_up_to_date(const FrLists *self) {
  return self->census && memcmp(&self->census->query, &self->wanted, sizeof self->wanted) == 0;
}

static void count_in_thread(GTask *task, void *source, void *query, GCancellable *cancellable) {
  g_task_return_pointer(task, fr_census_take(FR_LISTS(source)->taker, *(FrCensusQuery *)query),
                        g_free);
}

static void on_counted(GObject *source, GAsyncResult *result, void *data) {
  FrLists *self = FR_LISTS(source);
  g_autofree FrCensus *census = g_task_propagate_pointer(G_TASK(result), NULL);
  self->counting = false;
  if (is_up_to_date(self))
    return;
  g_free(self->census);
  self->census = g_steal_pointer(&census);
  g_signal_emit(self, counted_signal, 0);
}

void fr_lists_update(FrLists *self, const uint32_t first_in_view[FR_N_LISTS]) {
  self->wanted.step = self->lens->step;
  for (FrList list = 0; list < FR_N_LISTS; list++)
    self->wanted.first[list] = (MAX(first_in_view[list] / PAGE_STRIDE, 1) - 1) * PAGE_STRIDE;
  if (is_up_to_date(self) || self->counting)
    return;

  if (fr_census_estimate(self->taker, self->wanted.step) <= MAX_NODES_WITHIN_A_FRAME) {
    g_free(self->census);
    self->census = fr_census_take(self->taker, self->wanted);
  } else {
    g_autoptr(GTask) task = g_task_new(self, NULL, on_counted, NULL);
    g_task_set_task_data(task, g_memdup2(&self->wanted, sizeof self->wanted), g_free);
    g_task_run_in_thread(task, count_in_thread);
    self->counting = true;
  }
}

static void fill(FrLists *self, FrList list, uint32_t index, FrRow *row) {
  FrLens *lens = self->lens;
  const FrNodeId node = fr_census_get(self->census, list, index);
  if (!node) {
    row->title = g_strdup("…");
    return;
  }
  fr_row_set_node(row, lens, node);
  if (fr_lens_is_two_sided(lens))
    /* Translators: the side that a state was reached from, the goal or the start. */
    row->number =
        g_strdup(fr_lens_get_node(lens, node)->backward ? C_("side", "G") : C_("side", "S"));
  if (fr_lens_has_small_boards(lens))
    row->board = fr_board_copy(fr_lens_get_board(lens, node));
  if (node == lens->moment.selected)
    row->tone = FR_ROW_CHOSEN;
  else if (index == 0)
    row->tone = list == FR_LIST_OPEN ? FR_ROW_NEXT : FR_ROW_EXPANDED;
}

static void fill_open(void *self, uint32_t index, FrRow *row) {
  fill(self, FR_LIST_OPEN, index, row);
}

static void fill_closed(void *self, uint32_t index, FrRow *row) {
  fill(self, FR_LIST_CLOSED, index, row);
}

static char *make_title(const FrLists *self, FrList list) {
  const FrLens *lens = self->lens;
  const bool iterative = fr_style_is_iterative(&lens->style);
  g_autofree char *length =
      self->census ? fr_format_count(self->census->lengths[list]) : g_strdup("…");
  if (list == FR_LIST_CLOSED)
    return g_strdup_printf(iterative ? _("Current path (%s)") : _("Closed (%s)"), length);
  if (!iterative)
    return g_strdup_printf(lens->style.kind == FR_TRACE_STACK ? _("Stack (%s)") : _("Open (%s)"),
                           length);
  const uint32_t step = self->census ? self->census->query.step : lens->step;
  g_autofree char *bound = fr_format_cost(fr_lens_get_bound(lens, step + 1));
  return g_strdup_printf(_("Stack (%s), bound %s"), length, bound);
}

FrListing fr_lists_get_listing(FrLists *self, FrList list) {
  return (FrListing){
      .heading = fr_row_new_cost_heading(make_title(self, list), self->lens->style.h_weight > 0),
      .n_rows = self->census ? self->census->lengths[list] : 0,
      .followed = -1,
      .has_boards = fr_lens_has_small_boards(self->lens),
      .fill = list == FR_LIST_OPEN ? fill_open : fill_closed,
      .data = self,
  };
}

FrLists *fr_lists_new(FrRun *run, FrLens *lens) {
  FrLists *self = g_object_new(FR_TYPE_LISTS, NULL);
  self->run = g_object_ref(run);
  self->lens = lens;
  self->taker = fr_census_taker_new(fr_run_get_job(run)->trace);
  return self;
}

static void fr_lists_finalize(GObject *object) {
  FrLists *self = FR_LISTS(object);
  fr_census_taker_free(self->taker);
  g_object_unref(self->run);
  g_free(self->census);
  G_OBJECT_CLASS(fr_lists_parent_class)->finalize(object);
}

static void fr_lists_class_init(FrListsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_lists_finalize;
  counted_signal = g_signal_new("counted", FR_TYPE_LISTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void fr_lists_init(FrLists *self) {}
