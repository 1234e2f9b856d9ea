/* Each draft has a lock file beside it, since a save replaces the draft's own. The system lets go
 * of the lock when a program dies. That file holds the draft's origin, or nothing. */
#include "ui/files/draft.h"

#include "formats/read.h"
#include "formats/save.h"
#include "ui/files/subject.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".frontier"

enum {
  DELAY_MILLISECONDS = 400,
  CELLS_FOR_EACH_MILLISECOND_MORE = 10000,
};

struct FrDraft {
  char *path, *lock_path;
  int lock;           /* -1 while nothing is on disk */
  FrProblem *pending; /* to be written next */
  FrProblem *writing;
  char *pending_origin, *writing_origin; /* printed */
  bool is_wanted;
  guint timer;
};

static char *dup_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "frontier", "drafts", NULL);
}

static FrDraft *draft_named(const char *name) {
  g_autofree char *folder = dup_folder();
  FrDraft *draft = g_rc_box_new0(FrDraft);
  draft->path = g_build_filename(folder, name, NULL);
  draft->lock_path = g_strconcat(draft->path, ".lock", NULL);
  draft->lock = -1;
  return draft;
}

FrDraft *fr_draft_new(void) {
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(id, SUFFIX, NULL);
  return draft_named(name);
}

static bool take_lock(FrDraft *draft) {
  g_autofree char *folder = dup_folder();
  g_mkdir_with_parents(folder, 0700);
  draft->lock = g_open(draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0;
}

static void remove_files(FrDraft *draft) {
  if (draft->lock < 0)
    return;
  g_unlink(draft->path);
  g_unlink(draft->lock_path);
  close(draft->lock);
  draft->lock = -1;
}

static void draft_clear(void *data) {
  FrDraft *draft = data;
  g_clear_handle_id(&draft->timer, g_source_remove);
  g_clear_pointer(&draft->pending, fr_problem_unref);
  if (draft->lock >= 0)
    close(draft->lock);
  g_free(draft->pending_origin);
  g_free(draft->writing_origin);
  g_free(draft->path);
  g_free(draft->lock_path);
}

void fr_draft_unref(FrDraft *draft) {
  g_rc_box_release_full(draft, draft_clear);
}

static char *read_origin(const FrDraft *draft) {
  char *text = NULL;
  return g_file_get_contents(draft->lock_path, &text, NULL, NULL) ? text : g_strdup("");
}

FrOrigin fr_draft_dup_origin(const FrDraft *draft) {
  g_autofree char *text = read_origin(draft);
  return fr_origin_parse(text);
}

static bool write_origin(const FrDraft *draft, const char *text, GError **error) {
  const ssize_t length = (ssize_t)strlen(text);
  if (ftruncate(draft->lock, 0) == 0 && pwrite(draft->lock, text, (size_t)length, 0) == length)
    return true;
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
  return false;
}

/* A crash must never leave one document's work under another's name, which Save would write to. */
static bool write_files(const FrDraft *draft, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(draft->path);
  g_autofree char *old_origin = read_origin(draft);
  const bool same_origin = g_str_equal(old_origin, draft->writing_origin);
  return (same_origin || write_origin(draft, "", error)) &&
         fr_save(file, fr_format_native(), fr_subject_of(draft->writing), NULL, NULL, NULL,
                 error) &&
         (same_origin || write_origin(draft, draft->writing_origin, error));
}

static void write_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable) {
  const FrDraft *draft = data;
  g_autoptr(GError) error = NULL;
  if (!write_files(draft, &error))
    g_message("No draft could be kept in %s: %s", draft->path, error->message);
  g_task_return_boolean(task, TRUE);
}

static void schedule(FrDraft *draft);

static void on_written(GObject *source, GAsyncResult *result, void *data) {
  FrDraft *draft = data;
  g_clear_pointer(&draft->writing, fr_problem_unref);
  g_clear_pointer(&draft->writing_origin, g_free);
  schedule(draft);
  fr_draft_unref(draft);
  g_application_release(g_application_get_default());
}

static void start_writing(void *data) {
  FrDraft *draft = data;
  draft->timer = 0;
  if (draft->lock < 0)
    take_lock(draft);
  draft->writing = g_steal_pointer(&draft->pending);
  draft->writing_origin = g_steal_pointer(&draft->pending_origin);
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, g_rc_box_acquire(draft));
  g_task_set_task_data(task, draft, NULL);
  g_task_run_in_thread(task, write_in_thread);
}

static void schedule(FrDraft *draft) {
  if (draft->writing)
    return;
  if (!draft->is_wanted) {
    g_clear_handle_id(&draft->timer, g_source_remove);
    remove_files(draft);
  } else if (draft->pending && !draft->timer) {
    const FrMaze *maze = draft->pending->maze;
    const guint more = maze ? fr_maze_count_cells(maze) / CELLS_FOR_EACH_MILLISECOND_MORE : 0;
    draft->timer = g_timeout_add_once(DELAY_MILLISECONDS + more, start_writing, draft);
  }
}

void fr_draft_update(FrDraft *draft, FrProblem *work, FrOrigin origin) {
  g_clear_pointer(&draft->pending, fr_problem_unref);
  draft->pending = work ? fr_problem_ref(work) : NULL;
  g_free(draft->pending_origin);
  draft->pending_origin = fr_origin_print(origin);
  draft->is_wanted = work != NULL;
  schedule(draft);
}

FrDraft *fr_draft_adopt(FrContentKind kind, FrContents **contents) {
  g_autofree char *path = dup_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    FrDraft *draft = draft_named(name);
    g_autoptr(GFile) file = g_file_new_for_path(draft->path);
    if (g_str_has_suffix(name, SUFFIX) && take_lock(draft) &&
        (*contents = fr_read_file(file, &(FrReadHints){kind}, NULL, NULL)))
      return draft;
    fr_draft_unref(draft);
  }
  return NULL;
}
