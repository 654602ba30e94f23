// The one script of the sandbox's frame, which has no origin. It starts the worker, and lets
// through one short text for each request. Anything else ends the worker.

const LONGEST_ANSWER = 1_000_000;

window.onmessage = ({ source, data: { script, ...files }, ports: [port] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  let isAsked = false;

  function ask(request) {
    isAsked = true;
    worker.postMessage(request);
  }

  function end() {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    port.postMessage("");
  }

  worker.onerror = end;
  worker.onmessage = ({ data }) => {
    if (!isAsked || typeof data !== "string" || data.length > LONGEST_ANSWER) return end();
    isAsked = false;
    port.postMessage(data);
  };
  port.onmessage = ({ data }) => (data === null ? end() : ask(data));
  ask(files);
};
