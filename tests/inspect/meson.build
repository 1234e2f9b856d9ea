watch = declare_dependency(
  link_with: static_library(
    'watch',
    'textbook.c',
    'watch.c',
    dependencies: support.partial_dependency(compile_args: true, includes: true),
  ),
  dependencies: solving,
)

foreach name : ['compare', 'lists', 'narration', 'tree']
  tests += {name: {'sources': files('test-' + name + '.c'), 'dependencies': watch}}
endforeach
