// Loaded with --require, this makes every thread look like a machine for which libsql has no binary.
const Module = require('node:module');

const resolve = Module._resolveFilename;
Module._resolveFilename = function (name, ...rest) {
  return resolve.call(this, name.startsWith('@libsql/') ? `${name}-missing` : name, ...rest);
};
