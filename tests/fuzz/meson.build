fuzz_library = static_library('fuzz', 'fuzz.c', 'mutate.c', dependencies: [base_dep, jansson_dep])

# For each reader: what it uses, its seeds, and the number of inputs in the seeded pass.
foreach name, row : {
  'book': [[lab_dep, made_zip_dep], ['book-seeds.txt'], 1500],
  'lab': [lab_dep, ['lab-seeds.txt'], 1200],
  'link': [[link_dep, zlib_dep], [], 3000],
  'number': [base_dep, [], 10000],
  'problem': [experiment_dep, [], 1500],
  'range': [experiment_dep, [], 10000],
  'results': [app_dep, [], 3000],
  'scene': [[scene_dep, jansson_dep], ['scene-seeds.txt', '../scene/format-1.carom'], 1500],
  'set': [set_dep, [], 1000],
}
  seeds = []
  foreach file : row[1]
    seeds += embed.process(file)
  endforeach
  harness = declare_dependency(
    dependencies: [row[0], jansson_dep],
    link_with: [static_library(name + '_harness', name + '.c', seeds, dependencies: row[0]), fuzz_library],
  )
  program = executable(
    'test_' + name,
    'test_fuzz.c',
    dependencies: [check_dep, harness],
    c_args: '-DINPUTS=@0@'.format(row[2]),
  )
  test(name, program, suite: 'fuzz', timeout: 300)

  # For tools/fuzz.
  executable('seeds_' + name, 'write_seeds.c', dependencies: harness, build_by_default: false)
  executable('fuzz_' + name, 'fuzzer.c', dependencies: harness, link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach
