ui_sources += files('chooser.c', 'message.c', 'task.c')
