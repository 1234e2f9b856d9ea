solving = declare_dependency(
  link_with: static_library(
    'solving',
    'moving-ai.c',
    'solving.c',
    '../maze/oracle.c',
    '../optimal/distances.c',
    dependencies: support.partial_dependency(compile_args: true, includes: true),
  ),
)

foreach name : [
  'calendar-queue',
  'goals',
  'maze-automatic',
  'maze-corpus',
  'maze-searches',
  'puzzle-searches',
]
  tests += {name: {'sources': files('test-' + name + '.c'), 'dependencies': solving}}
endforeach
