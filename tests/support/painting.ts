/**
 * An init script. Frames are prepared in full and their shaders linked, but their pixels are filled only
 * while `window.painting` is set: in software, filling them takes every core.
 */
export const UNPAINTED = `
  for (const name of [
    'clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'blitFramebuffer', 'generateMipmap',
  ]) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { if (window.painting) real.apply(this, args); };
  }`;
