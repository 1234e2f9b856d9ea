core_sources += files(
  'board-store.c',
  'estimator.c',
  'puzzle-graph.c',
  'puzzle-search.c',
  'puzzle-tree.c',
  'word-board.c',
)
