// Runs the engine off the page's thread, so that a large picture does not freeze the controls.
importScripts('wasm_exec.js');

async function start() {
  const go = new Go();
  const response = await fetch('clast.wasm');
  // Not instantiateStreaming, which needs the host to know the type of a .wasm file.
  const {instance} = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance);
  onmessage = ({data}) => postMessage(clast.run(data.args, data.inputs));
  postMessage(JSON.parse(clast.commands));
}

start().catch(reportError);
