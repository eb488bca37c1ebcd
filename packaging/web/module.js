// The program's WebAssembly module. make_page.py puts it in the page compressed, which more than halves the page.
/* exported startProgram */
/* global loadProgram, PACKED_MODULE */

async function startProgram(settings) {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (letter) => letter.charCodeAt(0));
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream('deflate'));
  return loadProgram({ ...settings, wasmBinary: await new Response(unpacked).arrayBuffer() });
}
