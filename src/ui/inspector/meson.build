ui_sources += files(
  'inspector.c',
  'lists-tab.c',
  'narrator.c',
  'row-list.c',
  'row-painter.c',
  'steps-tab.c',
  'tab.c',
  'tree-canvas.c',
  'tree-tab.c',
)
