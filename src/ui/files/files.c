#include "ui/files/files.h"

#include "ui/files/binding.h"
#include "ui/files/chooser.h"
#include "ui/files/closing.h"
#include "ui/files/opening.h"
#include "ui/files/recent.h"
#include "ui/files/saving.h"
#include "ui/files/transfer.h"
#include "ui/widgets/split-button.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

static void show_title(FrWindow *window) {
  FrPage *page = fr_window_get_page(window);
  if (!page)
    return;
  FrBinding *binding = fr_binding_of(page);
  const bool is_unsaved = fr_binding_has_unsaved_work(binding);
  g_autofree char *name = fr_binding_dup_name(binding);
  g_autofree char *marked = g_strconcat(is_unsaved ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat(marked, " – Frontier", NULL);
  const bool is_named = is_unsaved || fr_binding_get_origin(binding).file;
  gtk_window_set_title(GTK_WINDOW(window), is_named ? title : "Frontier");
  gtk_label_set_text(g_object_get_data(G_OBJECT(window), "name-label"), is_named ? marked : "");
}

static void on_page_added(FrWindow *window, FrPage *page) {
  fr_listen(window, fr_binding_of(page), "changed", show_title);
}

static void start_new(FrPage *page, void *unused) {
  fr_page_set_extra_settings(page, NULL);
  fr_binding_replace(fr_binding_of(page), NULL, (FrOrigin){0});
}

static void new_action(GSimpleAction *action, GVariant *parameter, void *window) {
  fr_saving_secure(fr_window_get_page(window), (FrSequel){start_new});
}

static void on_file_chosen(GObject *window, GAsyncResult *result, void *unused) {
  g_autoptr(GFile) file = fr_choose_file_finish(result);
  if (file)
    fr_opening_open_file(FR_WINDOW(window), file);
}

/* There is no filter, since only its content tells what a file is. */
static void open_action(GSimpleAction *action, GVariant *parameter, void *window) {
  g_autoptr(GFile) folder = fr_binding_dup_folder(fr_binding_of(fr_window_get_page(window)));
  fr_choose_file(window, (FrFileRequest){_("Open"), .folder = folder}, on_file_chosen, NULL);
}

static void open_file_action(GSimpleAction *action, GVariant *name, void *window) {
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
  fr_opening_open_file(window, file);
}

static void save_action(GSimpleAction *action, GVariant *parameter, void *window) {
  fr_saving_save(fr_window_get_page(window));
}

static void save_as_action(GSimpleAction *action, GVariant *parameter, void *window) {
  fr_saving_save_as(fr_window_get_page(window));
}

static void save_to_action(GSimpleAction *action, GVariant *name, void *window) {
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
  fr_saving_save_to(fr_window_get_page(window), file);
}

static void paste_action(GSimpleAction *action, GVariant *parameter, void *window) {
  fr_transfer_paste(window);
}

static void restore_draft(FrWindow *window, FrDomain domain) {
  g_autoptr(FrContents) contents = NULL;
  FrDraft *draft =
      fr_draft_adopt(domain == FR_DOMAIN_MAZE ? FR_CONTENT_MAZE : FR_CONTENT_BOARD, &contents);
  if (!draft)
    return;
  FrPage *page = fr_window_show_page(window, domain);
  fr_binding_restore(fr_binding_of(page), contents, draft);
  fr_page_notify(page, _("Your unsaved work from last time is back"));
}

void fr_files_attach(FrWindow *window, AdwSplitButton *open_button, GtkLabel *name_label) {
  static const GActionEntry actions[] = {
      {"new", new_action},     {"open", open_action},       {"open-file", open_file_action, "s"},
      {"save", save_action},   {"save-as", save_as_action}, {"save-to", save_to_action, "s"},
      {"paste", paste_action},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  fr_transfer_accept_drops(window);
  fr_recent_attach(fr_split_button_get_arrow(open_button));
  fr_split_button_name_arrow(open_button, _("Recent files"));

  g_object_set_data(G_OBJECT(window), "name-label", name_label);
  on_page_added(window, fr_window_get_page(window));
  g_signal_connect(window, "page-added", G_CALLBACK(on_page_added), NULL);
  g_signal_connect(window, "action-state-changed::page", G_CALLBACK(show_title), NULL);
  fr_closing_attach(window);
  restore_draft(window, FR_DOMAIN_PUZZLE);
  restore_draft(window, FR_DOMAIN_MAZE);
}
