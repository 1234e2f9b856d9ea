#include "ui/app/capture.h"

#include "ui/files/binding.h"
#include "ui/maze/maze-page.h"
#include "ui/settings.h"

static FrMoment find_moment(FrPage *page) {
  if (!FR_IS_MAZE_PAGE(page))
    return fr_playback_get_moment(fr_page_get_playback(page));
  /* The canvas knows of the live path too. */
  return fr_maze_canvas_get_view(fr_maze_page_get_canvas(FR_MAZE_PAGE(page))).moment;
}

static void add_maze(FrExport *export, FrMazePage *page) {
  FrMazeCanvas *canvas = fr_maze_page_get_canvas(page);
  if (export->kind == FR_EXPORT_SHEET)
    export->kind = FR_EXPORT_HANDOUT;
  if (export->kind == FR_EXPORT_VIEW && !export->recording && !fr_maze_canvas_is_plain(canvas))
    export->recording = fr_maze_canvas_record(canvas, export->theme);
  FrPicture *picture =
      fr_maze_document_get_picture(fr_maze_page_get_document(page), &export->layout);
  export->picture = picture ? fr_picture_ref(picture) : NULL;
}

FrCapture *fr_capture_new(FrPage *page, FrExportKind kind) {
  g_autoptr(FrCapture) capture = g_new0(FrCapture, 1);
  FrExport *export = &capture->export;
  FrBinding *binding = fr_binding_of(page);
  char *title = fr_binding_get_origin(binding).file ? fr_binding_dup_stem(binding) : NULL;
  *export = (FrExport){kind, find_moment(page), title, fr_settings_get_theme()};
  FrMoment *moment = &export->moment;
  moment->problem = moment->problem ? fr_problem_ref(moment->problem) : fr_page_dup_problem(page);
  moment->path = moment->path ? fr_path_ref(moment->path) : NULL;
  moment->replay = NULL;
  moment->position = moment->step;
  g_set_object(&capture->run, fr_playback_get_run(fr_page_get_playback(page)));

  if (kind == FR_EXPORT_VIEW)
    export->recording = fr_page_record_inspector(page);
  if (FR_IS_MAZE_PAGE(page))
    add_maze(export, FR_MAZE_PAGE(page));

  const char *obstacle = fr_export_find_obstacle(export);
  if (obstacle)
    fr_page_notify(page, obstacle);
  return obstacle ? NULL : g_steal_pointer(&capture);
}

void fr_capture_free(FrCapture *capture) {
  FrExport *export = &capture->export;
  fr_problem_unref(export->moment.problem);
  g_clear_pointer(&export->moment.path, fr_path_unref);
  g_clear_pointer(&export->recording, cairo_surface_destroy);
  g_clear_pointer(&export->picture, fr_picture_unref);
  g_free((char *)export->title);
  g_clear_object(&capture->run);
  g_free(capture);
}
