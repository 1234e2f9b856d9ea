#include "ui/widgets/seed-entry.h"

#include "ui/wiring.h"

#include <glib/gi18n.h>

#define N_PICKED_SEEDS 100000
#define PICKED_DIGITS 5

struct _FrSeedEntry {
  GtkEntry parent_instance;
  uint32_t seed;
  bool shown;
};

G_DEFINE_FINAL_TYPE(FrSeedEntry, fr_seed_entry, GTK_TYPE_ENTRY)

static guint entered_signal;

uint32_t fr_seed_pick(void) {
  return (uint32_t)g_random_int_range(1, N_PICKED_SEEDS);
}

static void show_seed(FrSeedEntry *self) {
  g_autofree char *text = g_strdup_printf("%u", self->seed);
  gtk_editable_set_text(GTK_EDITABLE(self), self->shown ? text : "");
}

uint32_t fr_seed_entry_get_seed(FrSeedEntry *self) {
  return self->seed;
}

void fr_seed_entry_set_seed(FrSeedEntry *self, uint32_t seed, bool shown) {
  self->seed = seed;
  self->shown = shown;
  show_seed(self);
}

static void on_activate(FrSeedEntry *self) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self))));
  guint64 seed = 0;
  if (!g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &seed, NULL)) {
    fr_notify_from(GTK_WIDGET(self), _("A seed is a whole number from 0 to 4294967295."));
    return;
  }
  fr_seed_entry_set_seed(self, (uint32_t)seed, true);
  g_signal_emit(self, entered_signal, 0);
}

static void fr_seed_entry_class_init(FrSeedEntryClass *klass) {
  entered_signal = g_signal_new("entered", FR_TYPE_SEED_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void fr_seed_entry_init(FrSeedEntry *self) {
  g_object_set(self, "width-chars", PICKED_DIGITS, "max-width-chars", PICKED_DIGITS,
               "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "tooltip-text",
               _("A seed gives the same result everywhere. Type one and press Enter."), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Seed"),
                                 -1);
  g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(show_seed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
