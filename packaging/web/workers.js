// Web workers for slow steps. Each runs the page's own script, which there calls serveJobs.
// src/base/job_worker.h has the other end.
/* exported openWorkers, serveJobs */
/* global startProgram */

// The caller frees it. 0 for want of memory.
function copyToHeap(program, bytes) {
  const address = program._malloc(bytes.length);
  if (address) program.HEAPU8.set(bytes, address);
  return address;
}

// A worker is started when it is first needed, as most lessons never have a slow step.
function openWorkers(program, page, script) {
  const workers = [];
  let address;

  function reply(number, bytes) {
    const copy = bytes ? copyToHeap(program, bytes) : 0;
    page.call('take_reply', number, copy);
    program._free(copy);
  }

  function terminate(number) {
    workers[number]?.terminate();
    workers[number] = null;
  }

  function giveUp(number) {
    terminate(number);
    reply(number, null);
  }

  function start(number) {
    address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    const worker = new Worker(address);
    const hear = (bytes) => workers[number] === worker && (bytes ? reply(number, bytes) : giveUp(number));
    worker.onmessage = (event) => hear(event.data);
    worker.onerror = worker.onmessageerror = (event) => {
      event.preventDefault();
      hear(null);
    };
    return worker;
  }

  function send(number, bytes) {
    try {
      const copy = bytes.slice();
      (workers[number] ??= start(number)).postMessage(copy, [copy.buffer]);
    } catch {
      queueMicrotask(() => giveUp(number)); // once the program has returned
    }
  }

  return { send, terminate };
}

function serveJobs() {
  const loading = startProgram({});
  self.onmessage = async (event) => {
    try {
      const program = await loading;
      const message = copyToHeap(program, event.data);
      const reply = message && program._worker_serve(message);
      const bytes = reply ? program.HEAPU8.slice(reply, reply + program._worker_size_of(reply)) : null;
      [message, reply].forEach((block) => program._free(block));
      self.postMessage(bytes, bytes ? [bytes.buffer] : []);
    } catch {
      self.postMessage(null);
    }
  };
}
