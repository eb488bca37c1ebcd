// Web workers for slow steps. Each runs the page's own script, which there calls serveSteps.
// src/sandbox/relay.h tells the whole plan.
/* exported openHelpers, serveSteps */
/* global loadProgram */

// The caller frees it. 0 for want of memory.
function copyToHeap(program, bytes) {
  const address = program._malloc(bytes.length);
  if (address) program.HEAPU8.set(bytes, address);
  return address;
}

// A worker is started when it is first needed, as most lessons never have a slow step.
function openHelpers(program, page, script) {
  const workers = [];
  let address;

  function answer(helper, bytes) {
    const copy = bytes ? copyToHeap(program, bytes) : 0;
    page.call('take_answer', helper, copy);
    program._free(copy);
  }

  function recall(helper) {
    workers[helper]?.terminate();
    workers[helper] = null;
  }

  function giveUp(helper) {
    recall(helper);
    answer(helper, null);
  }

  function engage(helper) {
    address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    const worker = new Worker(address);
    const hear = (bytes) => workers[helper] === worker && (bytes ? answer(helper, bytes) : giveUp(helper));
    worker.onmessage = (event) => hear(event.data);
    worker.onerror = worker.onmessageerror = (event) => {
      event.preventDefault();
      hear(null);
    };
    return worker;
  }

  function send(helper, bytes) {
    try {
      const copy = bytes.slice();
      (workers[helper] ??= engage(helper)).postMessage(copy, [copy.buffer]);
    } catch {
      queueMicrotask(() => giveUp(helper)); // once the program has returned
    }
  }

  return { send, recall };
}

function serveSteps() {
  const loading = loadProgram({});
  self.onmessage = async (event) => {
    try {
      const program = await loading;
      const letter = copyToHeap(program, event.data);
      const answer = letter && program._helper_serve(letter);
      const bytes = answer ? program.HEAPU8.slice(answer, answer + program._helper_size_of(answer)) : null;
      [letter, answer].forEach((block) => program._free(block));
      self.postMessage(bytes, bytes ? [bytes.buffer] : []);
    } catch {
      self.postMessage(null);
    }
  };
}
