# Plain C, so it is compiled everywhere for the warnings and the linter. Only the web page links it.
page_library = static_library(
  'page',
  'page.c',
  'page_events.c',
  'page_mirror.c',
  'page_workers.c',
  'web_host.c',
  dependencies: [platform_dep, link_dep],
  c_args: strict_args,
)
