#include "puzzle/optimal/leads.h"

enum {
  STATES_PER_LEAD = 32,
  MIN_LEADS = 16,
  MAX_LEADS = 1 << 18,
};

void fr_leads_init(FrLeads *leads, FrNodeFormat format, uint64_t expected, uint32_t min_depth,
                   FrBudget *budget) {
  const uint64_t capacity = MIN(MIN_LEADS + expected / STATES_PER_LEAD, MAX_LEADS);
  const bool has_room = fr_node_list_init(&leads->nodes, format, (uint32_t)capacity, budget);
  leads->min_depth = has_room ? min_depth : UINT32_MAX;
  g_mutex_init(&leads->lock);
}

static void keep_depths(FrNodeList *list, uint32_t min_depth, uint32_t max_depth) {
  const uint32_t count = list->count;
  list->count = 0;
  for (uint32_t i = 0; i < count; i++) {
    const FrNode *node = fr_node_list_at(list, i);
    if (node->depth >= min_depth && node->depth <= max_depth)
      fr_node_list_append(list, node);
  }
}

void fr_leads_offer(FrLeads *leads, FrNode *const *nodes, uint32_t count) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&leads->lock);
  FrNodeList *list = &leads->nodes;
  while (count > 0 && nodes[count - 1]->depth >= leads->min_depth) {
    if (list->count < list->capacity)
      fr_node_list_append(list, nodes[--count]);
    else
      keep_depths(list, ++leads->min_depth, UINT32_MAX);
  }
}

/* The deeper leads all descend from the shallowest. */
FrNodeList fr_leads_finish(FrLeads *leads) {
  g_mutex_clear(&leads->lock);
  FrNodeList roots = leads->nodes;
  keep_depths(&roots, leads->min_depth, leads->min_depth);
  for (uint32_t i = 0; i < roots.count; i++)
    for (int32_t view = 0; view < FR_N_VIEWS; view++)
      fr_node_list_at(&roots, i)->slack[view]++;
  return roots;
}
