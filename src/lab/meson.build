subdir('analysis')
subdir('table')
subdir('workbook')

lab_library = static_library(
  'lab',
  analysis_sources,
  table_sources,
  workbook_sources,
  'open.c',
  dependencies: formats_dep,
  c_args: strict_args,
)
lab_dep = declare_dependency(dependencies: base_dep, link_with: lab_library)
