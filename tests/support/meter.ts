/**
 * An init script that keeps `window.meter`: for each frame its script time, draw calls and triangles, the
 * shaders linked, the GL objects alive, and for each sound how long after the last key it was due.
 */
export const METER = `(() => {
  const meter = (window.meter = { frames: [], links: 0, objects: 0, sounds: [], draws: 0, triangles: 0 });
  const after = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      const result = real.apply(this, args);
      note(args, this);
      return result;
    };
  };
  const keep = (list, item) => list.push(item) > 5000 && list.shift();

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    after(gl, name, (args) => {
      const vertices = args[name.includes('Arrays') ? 2 : 1];
      meter.draws++;
      meter.triangles += (vertices / 3) * (name.includes('Instanced') ? args.at(-1) : 1);
    });
  }
  after(gl, 'linkProgram', () => meter.links++);
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    after(gl, 'create' + kind, () => meter.objects++);
    after(gl, 'delete' + kind, ([object]) => object && meter.objects--);
  }

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const [start, draws, triangles] = [performance.now(), meter.draws, meter.triangles];
    callback(time);
    if (meter.frames.at(-1)?.time !== time) keep(meter.frames, { time, script: 0, draws: 0, triangles: 0 });
    meter.frames.at(-1).script += performance.now() - start;
    meter.frames.at(-1).draws += meter.draws - draws;
    meter.frames.at(-1).triangles += meter.triangles - triangles;
  });

  let keyAt = null;
  addEventListener('keydown', () => (keyAt = performance.now()), true);
  after(AudioBufferSourceNode.prototype, 'start', ([when = 0], { context, buffer }) => {
    if (context instanceof OfflineAudioContext) return;
    const ahead = Math.max(0, when - context.currentTime) * 1000;
    keep(meter.sounds, { keyAt, ahead, afterKey: performance.now() - keyAt + ahead, seconds: buffer?.duration });
  });
})()`;
