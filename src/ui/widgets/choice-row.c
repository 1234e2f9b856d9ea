#include "ui/widgets/choice-row.h"

#include "ui/wiring.h"

#include <stdbool.h>

#define LONGEST_UNWRAPPED_NOTE 64
#define WRAPPED_NOTE_CHARS 48

typedef struct {
  char *explanation, *obstacle;
  GtkListItem *item; /* while the list shows it */
} Choice;

struct _FrChoiceRow {
  AdwComboRow parent_instance;
  GtkStringList *titles; /* the combo row's */
  GArray *choices;
  bool by_program, opened;
};

G_DEFINE_FINAL_TYPE(FrChoiceRow, fr_choice_row, ADW_TYPE_COMBO_ROW)

static guint chosen_signal;

static void clear_choice(void *data) {
  const Choice *choice = data;
  g_free(choice->explanation);
  g_free(choice->obstacle);
}

static Choice *choice_at(const FrChoiceRow *self, guint index) {
  return &g_array_index(self->choices, Choice, index);
}

/* A list asks for the height that it would need at its narrowest, so a note never gets narrower. */
static GtkWidget *new_note(const char *text) {
  const bool wraps = g_utf8_strlen(text, -1) > LONGEST_UNWRAPPED_NOTE;
  const int width = wraps ? WRAPPED_NOTE_CHARS : -1;
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", wraps, "width-chars",
                      width, "max-width-chars", width, "css-classes",
                      (const char *[]){"caption", "dim-label", NULL}, NULL);
}

static GtkWidget *new_entry(const char *title, const char *note, bool chosen) {
  /* It is replaced as the pointer moves, which GTK cannot bear of the pointer's target. */
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "can-target", FALSE, NULL);
  gtk_grid_attach(
      grid, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
      0, 1, 1);
  gtk_grid_attach(grid,
                  g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "opacity",
                               chosen ? 1.0 : 0.0, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                  1, 0, 1, 2);
  if (note)
    gtk_grid_attach(grid, new_note(note), 0, 1, 1, 1);
  return GTK_WIDGET(grid);
}

/* Entries are made only once the list has been opened, which keeps them out of the launch. */
static void show_choice(FrChoiceRow *self, guint index) {
  const Choice *choice = choice_at(self, index);
  if (!self->opened || !choice->item)
    return;
  GtkWidget *entry = new_entry(gtk_string_list_get_string(self->titles, index),
                               choice->obstacle ? choice->obstacle : choice->explanation,
                               index == fr_choice_row_get_index(self));
  gtk_widget_set_sensitive(entry, !choice->obstacle);
  gtk_list_item_set_child(choice->item, entry);
  gtk_list_item_set_activatable(choice->item, !choice->obstacle);
}

static void on_bind(FrChoiceRow *self, GtkListItem *item) {
  choice_at(self, gtk_list_item_get_position(item))->item = item;
  show_choice(self, gtk_list_item_get_position(item));
}

static void on_unbind(FrChoiceRow *self, GtkListItem *item) {
  for (guint i = 0; i < self->choices->len; i++)
    if (choice_at(self, i)->item == item)
      choice_at(self, i)->item = NULL;
}

static void fr_choice_row_activate(AdwActionRow *row) {
  FrChoiceRow *self = FR_CHOICE_ROW(row);
  self->opened = true;
  for (guint i = 0; i < self->choices->len; i++)
    show_choice(self, i);
  ADW_ACTION_ROW_CLASS(fr_choice_row_parent_class)->activate(row);
}

static void on_selected(FrChoiceRow *self) {
  if (!self->by_program && fr_choice_row_get_index(self) != GTK_INVALID_LIST_POSITION)
    g_signal_emit(self, chosen_signal, 0);
}

void fr_choice_row_append(FrChoiceRow *self, const char *title, const char *explanation) {
  const Choice choice = {g_strdup(explanation)};
  g_array_append_val(self->choices, choice);
  self->by_program = true;
  gtk_string_list_append(self->titles, title);
  self->by_program = false;
}

void fr_choice_row_set_obstacle(FrChoiceRow *self, guint index, const char *obstacle) {
  Choice *choice = choice_at(self, index);
  g_free(choice->obstacle);
  choice->obstacle = g_strdup(obstacle);
}

guint fr_choice_row_get_index(FrChoiceRow *self) {
  return adw_combo_row_get_selected(ADW_COMBO_ROW(self));
}

void fr_choice_row_set_index(FrChoiceRow *self, guint index) {
  self->by_program = true;
  adw_combo_row_set_selected(ADW_COMBO_ROW(self), index);
  self->by_program = false;
}

static void fr_choice_row_dispose(GObject *object) {
  g_signal_handlers_disconnect_by_func(object, on_selected, NULL);
  G_OBJECT_CLASS(fr_choice_row_parent_class)->dispose(object);
}

static void fr_choice_row_finalize(GObject *object) {
  g_array_unref(FR_CHOICE_ROW(object)->choices);
  G_OBJECT_CLASS(fr_choice_row_parent_class)->finalize(object);
}

static void fr_choice_row_class_init(FrChoiceRowClass *klass) {
  ADW_ACTION_ROW_CLASS(klass)->activate = fr_choice_row_activate;
  G_OBJECT_CLASS(klass)->finalize = fr_choice_row_finalize;
  G_OBJECT_CLASS(klass)->dispose = fr_choice_row_dispose;
  chosen_signal = g_signal_new("chosen", FR_TYPE_CHOICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void fr_choice_row_init(FrChoiceRow *self) {
  AdwComboRow *row = ADW_COMBO_ROW(self);
  g_autoptr(GtkStringList) titles = self->titles = gtk_string_list_new(NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
  g_array_set_clear_func(self->choices, clear_choice);
  fr_listen(self, factory, "bind", on_bind);
  fr_listen(self, factory, "unbind", on_unbind);
  adw_combo_row_set_list_factory(row, factory);
  adw_combo_row_set_model(row, G_LIST_MODEL(titles));
  g_signal_connect(self, "notify::selected", G_CALLBACK(on_selected), NULL);
}
