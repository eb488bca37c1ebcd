program = executable(
  'program',
  link_whole: page_library,
  dependencies: [platform_dep, link_dep],
  link_args: [
    '-O2',
    '--no-entry',
    '--js-library=' + meson.current_source_dir() / 'imports.js',
    '-sSINGLE_FILE=0',
    '-sENVIRONMENT=web,worker',
    '-sEXIT_RUNTIME=0',
    '-sFILESYSTEM=0',
    '-sMODULARIZE=1',
    '-sEXPORT_NAME=loadProgram',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString',
  ],
  link_depends: ['imports.js', 'text_imports.js'],
)

page_words = custom_target(
  'page_words',
  output: 'page_words.js',
  depfile: 'page_words.d',
  command: [compile_languages, meson.project_source_root() / 'po', '@OUTPUT@', '@DEPFILE@'],
)

page_command = [
  find_program('make_page.py'),
  '@OUTPUT@',
  files('page.html', '../carom.svg'),
  notices,
  program,
  page_words,
  files('language.js', 'module.js', 'store.js', 'screen.js', 'text.js', 'input.js', 'composing.js',
        'structure.js', 'elements.js', 'mirror.js', 'files.js', 'paste.js', 'workers.js', 'page.js'),
]
