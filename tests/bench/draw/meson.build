draw_bench = executable('draw_bench', '../draw_bench.c', dependencies: [draw_dep, sdl2_dep])
benchmark('draw', draw_bench)
