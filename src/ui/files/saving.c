#include "ui/files/saving.h"

#include "formats/save.h"
#include "ui/files/binding.h"
#include "ui/files/chooser.h"
#include "ui/files/format-list.h"
#include "ui/files/message.h"
#include "ui/files/recent.h"
#include "ui/files/subject.h"
#include "ui/files/task.h"

#include <glib/gi18n.h>

/* Each step that waits holds a reference. */
typedef struct {
  FrPage *page;
  FrProblem *problem;
  FrSequel sequel;
  GFile *file;
  uint64_t lineage; /* of the problem */
  const FrFormat *format;
  char *etag, *new_etag;
} Saving;

static void saving_clear(void *data) {
  Saving *saving = data;
  if (saving->sequel.free_data)
    saving->sequel.free_data(saving->sequel.data);
  g_object_unref(saving->page);
  fr_problem_unref(saving->problem);
  g_clear_object(&saving->file);
  g_free(saving->etag);
  g_free(saving->new_etag);
}

static void saving_unref(void *saving) {
  g_rc_box_release_full(saving, saving_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, saving_unref)

static Saving *saving_new(FrPage *page) {
  Saving *saving = g_rc_box_new(Saving);
  *saving =
      (Saving){g_object_ref(page), fr_page_dup_problem(page),
               .lineage = fr_page_get_document_state(page).lineage, .format = fr_format_native()};
  return saving;
}

static GtkWindow *window_of(const Saving *saving) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(saving->page)));
}

static char *describe_losses(const Saving *saving, const FrFormat *format) {
  return fr_format_describe_losses(format, fr_subject_of(saving->problem));
}

static void ask(Saving *saving, AdwMessageDialog *dialog, FrAnswerFunc answered) {
  fr_message_ask(dialog, answered, g_rc_box_acquire(saving), saving_unref);
}

static void report(const Saving *saving, const GError *error) {
  g_autofree char *name = fr_file_dup_name(saving->file);
  g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), name);
  fr_message_show_error(window_of(saving), heading, error);
}

static void write_file(Saving *saving);
static void choose_file(Saving *saving);

static void on_conflict_answered(AdwMessageDialog *dialog, const char *response, void *data) {
  Saving *saving = data;
  g_clear_pointer(&saving->etag, g_free);
  if (g_str_equal(response, "overwrite"))
    write_file(saving);
  else
    choose_file(saving);
}

static void ask_to_overwrite(Saving *saving, const char *heading, const char *body) {
  AdwMessageDialog *dialog = fr_message_new(window_of(saving), heading, body, _("_Cancel"));
  fr_message_add(dialog, "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
  fr_message_add(dialog, "elsewhere", _("Save _As…"), ADW_RESPONSE_SUGGESTED);
  ask(saving, dialog, on_conflict_answered);
}

static bool write_in_thread(void *data, const FrMonitor *monitor, GError **error) {
  Saving *saving = data;
  return fr_save(saving->file, saving->format, fr_subject_of(saving->problem), saving->etag,
                 &saving->new_etag, monitor->cancellable, error);
}

static void on_written(void *data, const GError *error) {
  Saving *saving = data;
  g_autofree char *name = fr_file_dup_name(saving->file);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    g_autofree char *heading = g_strdup_printf(_("“%s” Has Changed on Disk"), name);
    ask_to_overwrite(saving, heading,
                     _("Another program has changed it. Overwriting it loses those changes."));
    return;
  }
  if (error) {
    report(saving, error);
    return;
  }
  FrBinding *binding = fr_binding_of(saving->page);
  g_autofree char *losses = describe_losses(saving, saving->format);
  g_autofree char *note = g_strdup_printf(losses ? _("Exported “%s”") : _("Saved “%s”"), name);
  fr_page_notify(saving->page, note);
  fr_recent_add(saving->file);
  if (!losses)
    fr_binding_note_saved(binding, saving->problem, saving->lineage,
                          (FrOrigin){saving->file, saving->format, saving->new_etag});
  /* An export, or an edit made meanwhile, leaves work that is still unsaved. */
  if (saving->sequel.run)
    fr_saving_secure(saving->page, saving->sequel);
  saving->sequel = (FrSequel){0};
}

static void end_writing(void *data) {
  Saving *saving = data;
  g_object_set_data(G_OBJECT(saving->page), "writing", NULL);
  saving_unref(saving);
}

static void write_file(Saving *saving) {
  g_object_set_data(G_OBJECT(saving->page), "writing", saving);
  g_autofree char *name = fr_file_dup_name(saving->file);
  g_autofree char *title = g_strdup_printf(_("Saving “%s”"), name);
  fr_task_run(GTK_WIDGET(saving->page),
              (FrTask){title, write_in_thread, on_written, g_rc_box_acquire(saving), end_writing});
}

static void on_losses_accepted(AdwMessageDialog *dialog, const char *response, void *saving) {
  write_file(saving);
}

static void confirm_losses(Saving *saving) {
  g_autoptr(GError) error = NULL;
  g_autofree char *losses = describe_losses(saving, saving->format);
  if (!fr_format_check(saving->format, fr_subject_of(saving->problem), &error)) {
    report(saving, error);
  } else if (losses) {
    AdwMessageDialog *dialog = fr_message_new(
        window_of(saving), _("This Format Cannot Keep Everything"), losses, _("_Cancel"));
    fr_message_add(dialog, "export", _("_Export"), ADW_RESPONSE_SUGGESTED);
    ask(saving, dialog, on_losses_accepted);
  } else {
    write_file(saving);
  }
}

static void on_file_chosen(GObject *page, GAsyncResult *result, void *data) {
  g_autoptr(Saving) saving = data;
  g_clear_object(&saving->file);
  saving->file = fr_choose_file_finish(result);
  if (!saving->file)
    return;
  /* Typing another format's extension chooses that format. */
  g_autofree char *name = g_file_get_basename(saving->file);
  const FrFormat *named = fr_format_for_filename(name, fr_subject_of(saving->problem), NULL);
  if (!named || g_str_equal(named->extension, saving->format->extension)) {
    write_file(saving);
  } else {
    saving->format = named;
    confirm_losses(saving);
  }
}

static void choose_file(Saving *saving) {
  FrBinding *binding = fr_binding_of(saving->page);
  g_autoptr(GFile) folder = fr_binding_dup_folder(binding);
  g_autofree char *stem = fr_binding_dup_stem(binding);
  g_autofree char *name = g_strconcat(stem, ".", saving->format->extension, NULL);
  fr_choose_file(GTK_WIDGET(saving->page), (FrFileRequest){_("Save As"), name, folder},
                 on_file_chosen, g_rc_box_acquire(saving));
}

static void save(Saving *saving) {
  const FrOrigin origin = fr_binding_get_origin(fr_binding_of(saving->page));
  g_autofree char *losses = origin.format ? describe_losses(saving, origin.format) : NULL;
  if (!origin.format || losses ||
      !fr_format_check(origin.format, fr_subject_of(saving->problem), NULL)) {
    choose_file(saving);
    return;
  }
  saving->file = g_object_ref(origin.file);
  saving->format = origin.format;
  saving->etag = g_strdup(origin.etag);
  write_file(saving);
}

void fr_saving_save(FrPage *page) {
  /* A second save would take the first for another program's change. */
  if (g_object_get_data(G_OBJECT(page), "writing"))
    return;
  g_autoptr(Saving) saving = saving_new(page);
  save(saving);
}

static void on_format_chosen(AdwMessageDialog *dialog, const char *response, void *data) {
  Saving *saving = data;
  saving->format = fr_format_list_get_choice(adw_message_dialog_get_extra_child(dialog));
  choose_file(saving);
}

void fr_saving_save_as(FrPage *page) {
  g_autoptr(Saving) saving = saving_new(page);
  AdwMessageDialog *dialog = fr_message_new(window_of(saving), _("Save As"), NULL, _("_Cancel"));
  adw_message_dialog_set_extra_child(dialog, fr_format_list_new(fr_subject_of(saving->problem)));
  fr_message_add(dialog, "choose", _("Choose _File…"), ADW_RESPONSE_SUGGESTED);
  ask(saving, dialog, on_format_chosen);
}

static void on_replacing_accepted(AdwMessageDialog *dialog, const char *response, void *saving) {
  confirm_losses(saving);
}

void fr_saving_save_to(FrPage *page, GFile *file) {
  g_autoptr(Saving) saving = saving_new(page);
  g_autoptr(GError) error = NULL;
  g_autofree char *name = fr_file_dup_name(file);
  saving->file = g_object_ref(file);
  saving->format = fr_format_for_filename(name, fr_subject_of(saving->problem), &error);
  if (!saving->format) {
    report(saving, error);
  } else if (g_file_query_exists(file, NULL)) {
    g_autofree char *heading = g_strdup_printf(_("Overwrite “%s”?"), name);
    AdwMessageDialog *dialog = fr_message_new(window_of(saving), heading, NULL, _("_Cancel"));
    fr_message_add(dialog, "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
    ask(saving, dialog, on_replacing_accepted);
  } else {
    confirm_losses(saving);
  }
}

static void on_unsaved_answered(AdwMessageDialog *dialog, const char *response, void *data) {
  Saving *saving = data;
  if (g_str_equal(response, "save"))
    save(saving);
  else
    saving->sequel.run(saving->page, saving->sequel.data);
}

void fr_saving_secure(FrPage *page, FrSequel sequel) {
  g_autoptr(Saving) saving = saving_new(page);
  saving->sequel = sequel;
  if (!fr_binding_has_unsaved_work(fr_binding_of(page))) {
    sequel.run(page, sequel.data);
    return;
  }
  g_autofree char *name = fr_binding_dup_name(fr_binding_of(page));
  g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
  AdwMessageDialog *dialog =
      fr_message_new(window_of(saving), _("Save Changes?"), body, _("_Cancel"));
  fr_message_add(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  fr_message_add(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  ask(saving, dialog, on_unsaved_answered);
}
