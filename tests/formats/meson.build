foreach name : ['corpus']
  tests += {'formats-' + name: {'sources': files('test-' + name + '.c'), 'dependencies': solving}}
endforeach
