core_sources += files(
  'agents.c',
  'beliefs.c',
  'lrta.c',
  'mind.c',
  'notes.c',
  'online-dfs.c',
  'planners.c',
  'repair-queue.c',
  'tremaux.c',
  'wall-follower.c',
  'world.c',
)
