# SDL's software renderer stands in for a GPU: the pixels take the same way, through a texture.
foreach name, driver : {'copied': [], 'textured': ['SDL_RENDER_DRIVER=software']}
  test(name, find_program('test_window.py'), args: carom, env: driver, suite: 'window', timeout: 180)
endforeach

test('sharing', find_program('test_sharing.py'), args: carom, env: 'PYTHONDONTWRITEBYTECODE=1', suite: 'window', timeout: 180)
