// In a hole a program has the globals of V8's shell, on which code.golf runs it.
const shell = globalThis['process'];
/** @param {...any} values */
const writeText = (...values) => void shell.stdout.write(values.map(String).join(' '));
Object.assign(globalThis, {arguments: shell.argv.slice(2), write: writeText, quit: shell.exit});

// Node's own wrapper is a function, whose `arguments` would hide those.
// @ts-expect-error: the type check has no types for Node's modules.
require('module').wrap = source =>
  `(exports, require, module, __filename, __dirname) => {${source.replace(/^#!/, '//')}\n}`;
