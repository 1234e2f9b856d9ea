ui_sources += files('inspector.c', 'row-list.c', 'row-painter.c', 'steps-tab.c', 'tab.c')
