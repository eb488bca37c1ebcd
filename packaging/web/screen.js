// The canvas: its size in the screen's own pixels, and full screen.
/* global _ */
/* exported openScreen */

const MOST_PIXELS = 4096 * 4096; // Safari refuses a larger canvas
const MOST_IMAGES = 500;

// On an iPad any drag downwards ends the browser's full screen. The gesture is the system's, and no page can prevent it.
// Safari there calls itself a Mac, but no Mac has a touch screen.
const dragEndsFullScreen = () => /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

// The most room that outlasts a drag there: a whole tab instead of a frame, and the whole screen from the Home Screen.
function enlargeWithoutFullScreen(page) {
  page.call('set_full_screen', false);
  if (window !== top) page.call('open_in_tab');
  else if (navigator.standalone) page.call('tell', _('Carom already fills the screen.'));
  else page.call('tell', _('To fill this screen, tap Share and then Add to Home Screen, and open Carom from there.'));
}

function openScreen(page) {
  const room = document.getElementById('room');
  const canvas = room.firstElementChild;
  const context = canvas.getContext('2d', { alpha: false });
  let density = 1;
  let fitted = null; // the screen's density, until the room changes
  let images = { bySize: new Map() };

  // Called at the start of each frame, since a new size wipes the canvas.
  function fit() {
    if (fitted === devicePixelRatio) return;
    fitted = devicePixelRatio;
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

  // An image is only a view of the program's memory, but takes as long to make as a small one does to paint.
  function paint(memory, address, left, top, width, height) {
    if (images.memory !== memory || images.address !== address || images.bySize.size > MOST_IMAGES) {
      images = { memory, address, bySize: new Map() };
    }
    const size = width * 0x10000 + height;
    if (!images.bySize.has(size)) {
      images.bySize.set(size, new ImageData(new Uint8ClampedArray(memory, address, 4 * width * height), width, height));
    }
    context.putImageData(images.bySize.get(size), left, top);
  }

  function refit() {
    fitted = null;
    page.wake();
  }

  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
    page.wake();
  }

  const tellFull = () => page.call('set_full_screen', Boolean(document.fullscreenElement));

  function setFull(full) {
    if (full === Boolean(document.fullscreenElement)) return;
    if (full && dragEndsFullScreen()) {
      queueMicrotask(() => enlargeWithoutFullScreen(page)); // once the program's frame is over
      return;
    }
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    (change ?? Promise.reject()).catch(() => (full ? page.call('refuse_full_screen') : tellFull()));
  }

  new ResizeObserver(refit).observe(room);
  addEventListener('resize', refit); // which comes a frame sooner
  watchDensity();
  document.addEventListener('fullscreenchange', tellFull);
  canvas.addEventListener('contextrestored', () => page.call('resize', canvas.width, canvas.height, density));
  return { room, fit, setFull, density: () => density, paint };
}
