#include "ui/app/examples.h"

#include "ui/settings.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name; /* of its file in data/examples */
  FrDomain domain;
  const char *algorithm;
  const char *title;
} Example;

static const Example examples[] = {
    {"hardest-3x3", FR_DOMAIN_PUZZLE, "astar", N_("The Hardest 3 × 3")},
    {"hardest-4x4", FR_DOMAIN_PUZZLE, "auto", N_("One of the Hardest 4 × 4")},
    {"impossible", FR_DOMAIN_PUZZLE, "auto", N_("Two Tiles Swapped")},
    {"five-by-four", FR_DOMAIN_MAZE, "online-dfs", N_("Five by Four")},
    {"greedy-fooled", FR_DOMAIN_MAZE, "greedy", N_("Greedy Search Fooled")},
    {"wall-follower-trapped", FR_DOMAIN_MAZE, "wall-follower", N_("A Wall Follower Trapped")},
    {"round-the-hill", FR_DOMAIN_MAZE, "dijkstra", N_("The Long Way Is Cheaper")},
    {"micromouse", FR_DOMAIN_MAZE, "flood-fill", N_("A Micromouse Learns")},
};

static void open_example(GSimpleAction *action, GVariant *name, void *window) {
  for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
    const Example *example = &examples[i];
    if (!g_str_equal(example->name, g_variant_get_string(name, NULL)))
      continue;
    fr_solver_panel_choose(fr_page_get_solver_panel(fr_window_show_page(window, example->domain)),
                           fr_algorithm_find(example->domain, example->algorithm, NULL),
                           FR_HEURISTIC_DEFAULT);
    g_action_group_activate_action(
        window, "open-file",
        g_variant_new_printf("resource://" FR_RESOURCE("examples/%s.txt"), example->name));
  }
}

void fr_examples_attach(FrWindow *window, GMenu *menu) {
  g_action_map_add_action_entries(G_ACTION_MAP(window),
                                  &(GActionEntry){"example", open_example, "s"}, 1, window);
  for (FrDomain domain = FR_DOMAIN_PUZZLE; domain <= FR_DOMAIN_MAZE; domain++) {
    g_autoptr(GMenu) section = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
      g_autofree char *action = g_strconcat("win.example::", examples[i].name, NULL);
      if (examples[i].domain == domain)
        g_menu_append(section, _(examples[i].title), action);
    }
    g_menu_append_section(menu, domain == FR_DOMAIN_PUZZLE ? _("Puzzles") : _("Mazes"),
                          G_MENU_MODEL(section));
  }
}
