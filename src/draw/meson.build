sdl2_dep = dependency('sdl2', version: '>=2.26', fallback: ['sdl2', 'sdl2_dep'], include_type: 'system')
sdl2_ttf_dep = dependency(
  'SDL2_ttf',
  version: '>=2.20',
  fallback: ['sdl2_ttf', 'sdl2_ttf_dep'],
  include_type: 'system',
)

libpng_dep = dependency('libpng', version: '>=1.6', fallback: ['libpng', 'libpng_dep'], include_type: 'system')

giflib_dep = cc.find_library('gif', has_headers: 'gif_lib.h', required: false)
if not giflib_dep.found()
  giflib_dep = dependency('giflib', fallback: ['giflib', 'giflib_dep'], include_type: 'system')
endif

# The system's text engine. In a page it is a script, which the linker takes as a library.
if on_web
  text_imports = meson.project_source_root() / 'packaging/web/text_imports.js'
  system_text_dep = declare_dependency(link_args: '--js-library=' + text_imports)
elif on_windows
  system_text_dep = cc.find_library('dwrite')
else
  system_text_dep = dependency('pangocairo', version: '>=1.44', include_type: 'system')
endif

draw_dep = declare_dependency(
  include_directories: '.',
  dependencies: base_dep,
  link_with: static_library(
    'draw',
    'canvas.c',
    'direction.c',
    'draw_list.c',
    'flip.c',
    'gif.c',
    'palette.c',
    'paragraph.c',
    'png_file.c',
    'raster.c',
    'raster_dots.c',
    'raster_solid.c',
    'svg.c',
    'typeface.c',
    on_web ? [] : 'system_text_' + system + '.c',
    embed.process('../../assets/fonts/Inter-Regular.otf', '../../assets/fonts/Inter-SemiBold.otf'),
    dependencies: [base_dep, sdl2_dep, sdl2_ttf_dep, libpng_dep, giflib_dep, system_text_dep],
    c_args: strict_args,
  ),
)
