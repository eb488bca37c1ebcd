jansson_dep = dependency('jansson', version: '>=2.11', fallback: ['jansson', 'jansson_dep'])

# The files of assets/scenes: the default scene, then the lessons by topic in the order of a course.
built_in_names = [
  'free-play',
  'equal-masses',
  'heavy-on-light',
  'light-on-heavy',
  'track',
  'partly-elastic',
  'sticking-carts',
  'burst',
  'centre-of-mass-frame',
  'glancing',
  'no-bounce',
  'snooker-break',
  'junction',
  'oblique-bounce',
  'spring-carts',
  'air-bag',
  'skid-marks',
  'recoil',
  'rocket',
  'five-materials',
  'hidden-e',
  'bat-and-ball',
  'stacked-balls',
  'pi',
  'cradle',
  'ballistic-pendulum',
  'skid-to-roll',
  'backspin',
  'ramp',
  'loop',
  'gas-speeds',
  'two-gases',
  'boyles-law',
  'squeezed-gas',
  'brownian-motion',
  'galton-board',
  'clumping-gas',
]
built_in_scenes = []
built_in_rows = []
foreach name : built_in_names
  built_in_scenes += embed.process('../../assets/scenes' / name + '.carom')
  built_in_rows += 'DO("@0@", @1@)'.format(name, name.underscorify())
endforeach
built_in_scenes += configure_file(output: 'built_in.h', configuration: {'EACH_BUILT_IN(DO)': ' '.join(built_in_rows)})

scene_library = static_library(
  'scene',
  'ball_look.c',
  'fields.c',
  'format.c',
  'keys.c',
  'lattice.c',
  'lesson.c',
  'lesson_blanks.c',
  'lesson_controls.c',
  'lesson_keys.c',
  'lesson_problem.c',
  'lists.c',
  'names.c',
  'occupancy_grid.c',
  'open.c',
  'overrides.c',
  'placement.c',
  'read.c',
  'scene.c',
  'scene_number.c',
  'shared.c',
  'source.c',
  'swarm.c',
  'syntax.c',
  'texts.c',
  'validation.c',
  'view.c',
  'write.c',
  built_in_scenes,
  dependencies: [physics_dep, formats_dep, jansson_dep],
  c_args: strict_args,
)
scene_dep = declare_dependency(include_directories: '.', dependencies: physics_dep, link_with: scene_library)
