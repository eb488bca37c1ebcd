subdir('draw')

# Only the benchmark needs the other engines, and C++ for Box2D. tools/bench installs them.
# No header is asked for, since Meson would remember its absence after they were installed.
chipmunk_dep = cc.find_library('chipmunk', required: false)
box2d_dep = cc.find_library('box2d', required: false)
if chipmunk_dep.found() and box2d_dep.found() and add_languages('cpp', native: false, required: false)
  executable(
    'bench',
    'bench.c',
    'headline.c',
    'measure.c',
    'round_trip.c',
    'scenes.c',
    'with_box2d.cpp',
    'with_carom.c',
    'with_chipmunk.c',
    dependencies: [scene_dep, cc.find_library('dl', required: false), workers_dep, chipmunk_dep, box2d_dep],
    c_args: posix_args,
    build_by_default: false,
  )
endif
