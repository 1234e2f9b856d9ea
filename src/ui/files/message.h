/* The dialogs that report and ask. Headings and bodies are plain text. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* With one response, "cancel", which closing also gives. `body` may be NULL. */
AdwMessageDialog *fr_message_new(GtkWindow *parent, const char *heading, const char *body,
                                 const char *cancel_label);

/* A suggested response is also the default. */
void fr_message_add(AdwMessageDialog *dialog, const char *response, const char *label,
                    AdwResponseAppearance appearance);

typedef void (*FrAnswerFunc)(AdwMessageDialog *dialog, const char *response, void *data);

/* Shows the dialog. `answered` is not called for "cancel". `free_data` may be NULL. */
void fr_message_ask(AdwMessageDialog *dialog, FrAnswerFunc answered, void *data,
                    GDestroyNotify free_data);

void fr_message_show_error(GtkWindow *parent, const char *heading, const GError *error);
