// The browser's text engine and fonts, for the lines that the program's own font cannot show.
/* exported openText */

const UNSEEN_TEXT = 'all:initial;position:fixed;top:0;left:0;visibility:hidden;-webkit-text-size-adjust:none;';
const END_OF_FORMULA = '\u202c';
const LINE_PITCH = 40; // px

const fontOf = (size, bold) => `${bold ? 600 : 400} ${size}px system-ui, sans-serif`;

function openText() {
  // A canvas tells neither where a caret stands nor where a line may break, so an element is asked.
  const ruler = document.createElement('div');
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const range = document.createRange();
  const encoder = new TextEncoder();

  // `look` gets the text's node. The element is in the page only meanwhile.
  function laidOut(text, style, look) {
    ruler.style.cssText = UNSEEN_TEXT + style;
    ruler.textContent = text;
    document.body.append(ruler);
    const found = look(ruler.firstChild);
    ruler.remove();
    return found;
  }

  function setFont(size, bold) {
    Object.assign(context, { font: fontOf(size, bold), direction: 'ltr', textAlign: 'left' });
  }

  function measure(text, size, bold) {
    setFont(size, bold);
    return Math.ceil(context.measureText(text).width);
  }

  function paint(text, size, bold, width, height, left, baseline) {
    if (width > canvas.width || height > canvas.height) {
      Object.assign(canvas, { width: Math.max(width, canvas.width), height: Math.max(height, canvas.height) });
    }
    context.clearRect(0, 0, width, height);
    setFont(size, bold);
    context.fillText(text, left, baseline);
    return context.getImageData(0, 0, width, height).data;
  }

  // As a share of the line, since a browser may have a least size for an element's font.
  const caret = (text, size, bold, units) =>
    laidOut(text, `white-space:pre;font:${fontOf(size, bold)}`, (node) => {
      // At a formula's end Chromium would choose the other side, where the sentence goes on.
      range.setStart(node, text[units] === END_OF_FORMULA ? units - 1 : units);
      range.setEnd(node, units);
      const line = ruler.getBoundingClientRect();
      const share = (range.getBoundingClientRect().right - line.left) / (line.width || 1);
      return Math.round(share * measure(text, size, bold));
    });

  // With no width, a line breaks wherever it may. The places are in bytes of UTF-8.
  function breaks(text, clusters) {
    const rules = clusters ? 'white-space:break-spaces;line-break:anywhere' : 'white-space:pre-wrap;line-break:strict';
    return laidOut(text, `width:0;font:16px/${LINE_PITCH}px sans-serif;${rules}`, (node) => {
      const places = [];
      let [units, bytes, line] = [0, 0, 0];
      for (const character of text) {
        range.setStart(node, units);
        range.setEnd(node, (units += character.length));
        const box = [...range.getClientRects()].pop();
        const own = box ? Math.floor((box.top + box.height / 2) / LINE_PITCH) : line;
        if (own > line) places.push(bytes);
        line = Math.max(line, own);
        bytes += encoder.encode(character).length;
      }
      return places;
    });
  }

  function setLanguage(tag) {
    ruler.lang = canvas.lang = context.lang = tag || navigator.language;
  }

  return { setLanguage, measure, paint, caret, breaks };
}
