#include "ui/files/closing.h"

#include "ui/files/binding.h"
#include "ui/files/saving.h"

/* The first page after `done` that holds unsaved work. */
static FrPage *find_unsaved(FrWindow *window, FrPage *done) {
  for (FrDomain domain = done ? fr_page_get_domain(done) + 1 : FR_DOMAIN_PUZZLE;
       domain <= FR_DOMAIN_MAZE; domain++) {
    FrPage *page = fr_window_peek_page(window, domain);
    if (page && fr_binding_has_unsaved_work(fr_binding_of(page)))
      return page;
  }
  return NULL;
}

/* No draft goes until every page has been asked about, since Cancel keeps them all. */
static void go_on_closing(FrPage *done, void *window) {
  FrPage *next = find_unsaved(window, done);
  if (next) {
    fr_saving_secure(fr_window_show_page(window, fr_page_get_domain(next)),
                     (FrSequel){go_on_closing, window});
    return;
  }
  for (FrDomain domain = FR_DOMAIN_PUZZLE; domain <= FR_DOMAIN_MAZE; domain++)
    if (fr_window_peek_page(window, domain))
      fr_binding_discard_draft(fr_binding_of(fr_window_peek_page(window, domain)));
  gtk_window_destroy(window);
}

static gboolean on_close_request(FrWindow *window) {
  if (!find_unsaved(window, NULL))
    return GDK_EVENT_PROPAGATE;
  go_on_closing(NULL, window);
  return GDK_EVENT_STOP;
}

void fr_closing_attach(FrWindow *window) {
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
}
