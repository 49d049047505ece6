// Node queues what a full pipe does not take, and process.exit() drops that queue. Blocking writes
// make the output the same however fast the judge reads it. Opening a stream is slow, so it waits
// for the first use.
for (const name of ['stdout', 'stderr']) {
  const node = globalThis['process'];
  const open = Object.getOwnPropertyDescriptor(node, name).get;
  let stream;
  const get = () => {
    if (stream) return stream;
    stream = open.call(node);
    if (stream._handle) stream._handle.setBlocking(true);
    return stream;
  };
  Object.defineProperty(node, name, {get});
}
