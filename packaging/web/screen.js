// The canvas: its size in the screen's own pixels, and full screen.
/* exported openScreen */

const MOST_PIXELS = 4096 * 4096; // Safari refuses a larger canvas

function openScreen(page) {
  const room = document.getElementById('room');
  const canvas = room.firstElementChild;
  const context = canvas.getContext('2d', { alpha: false });
  let density = 1;

  // Called at the start of each frame, since a new size wipes the canvas.
  function fit() {
    const { width, height } = room.getBoundingClientRect();
    const wanted = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / Math.max(1, width * height)) * 0.999);
    const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * wanted)));
    if (across !== canvas.width || down !== canvas.height || wanted !== density || !canvas.style.width) {
      density = wanted;
      Object.assign(canvas, { width: across, height: down });
      Object.assign(canvas.style, { width: `${across / density}px`, height: `${down / density}px` });
      page.call('resize', across, down, density);
    }
  }

  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
    page.wake();
  }

  const tellFull = () => page.call('set_full_screen', Boolean(document.fullscreenElement));

  function setFull(full) {
    if (full === Boolean(document.fullscreenElement)) return;
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    (change ?? Promise.reject()).catch(() => (full ? page.call('refuse_full_screen') : tellFull()));
  }

  new ResizeObserver(() => page.wake()).observe(room);
  watchDensity();
  document.addEventListener('fullscreenchange', tellFull);
  canvas.addEventListener('contextrestored', () => page.call('resize', canvas.width, canvas.height, density));
  return { room, fit, setFull, density: () => density, paint: (image, x, y) => context.putImageData(image, x, y) };
}
