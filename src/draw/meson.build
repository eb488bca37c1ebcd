sdl2_dep = dependency('sdl2', version: '>=2.26', fallback: ['sdl2', 'sdl2_dep'], include_type: 'system')
sdl2_ttf_dep = dependency(
  'SDL2_ttf',
  version: '>=2.20',
  fallback: ['sdl2_ttf', 'sdl2_ttf_dep'],
  include_type: 'system',
)

# Only its header is used, which some systems package with no pkg-config file.
if cc.has_header('stb_image_write.h')
  stb_dep = declare_dependency()
else
  stb_dep = dependency('stb', fallback: ['stb', 'stb_dep'], include_type: 'system')
  stb_dep = stb_dep.partial_dependency(compile_args: true, includes: true)
endif

giflib_dep = cc.find_library('gif', has_headers: 'gif_lib.h', required: false)
if not giflib_dep.found()
  giflib_dep = dependency('giflib', fallback: ['giflib', 'giflib_dep'], include_type: 'system')
endif

draw_dep = declare_dependency(
  include_directories: '.',
  dependencies: base_dep,
  link_with: static_library(
    'draw',
    'canvas.c',
    'draw_list.c',
    'gif.c',
    'palette.c',
    'paragraph.c',
    'png.c',
    'raster.c',
    'raster_dots.c',
    'stb.c',
    'svg.c',
    'typeface.c',
    'zlib_pieces.c',
    embed.process('../../assets/fonts/Inter-Regular.otf', '../../assets/fonts/Inter-SemiBold.otf'),
    dependencies: [base_dep, sdl2_dep, sdl2_ttf_dep, stb_dep, giflib_dep],
    c_args: strict_args,
  ),
)
