foreach name, more : {
  'corpus': [],
  'mutations': ['fuzz-readers.c', 'samples.c'],
  'pictures': [],
  'saving': [],
  'text': ['samples.c'],
  'writing': [],
}
  tests += {
    'formats-' + name: {
      'sources': files('test-' + name + '.c', more),
      'dependencies': solving,
      'env': name == 'saving' ? isolating_env : {},
    },
  }
endforeach

# See "Fuzzing" in docs/formats.md.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzz-readers', 'fuzz-readers.c', link_args: '-fsanitize=fuzzer', dependencies: support)
endif
