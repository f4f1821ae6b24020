// Paper lanterns, with ribs, and a candle that shifts with the view.
const float RIBS = 5., CANDLE_DEPTH = .25;
const vec3 CANDLE = vec3(1., .8, .45);

void paintCube(Cube cube, inout Surface surface) {
  vec2 face = cube.face;
  float ribbed = face.y * (1. + face.x * face.x * 1.1) * RIBS;
  float rib = ramp(.08 + cube.blur * RIBS * 1.5, 0., abs(fract(ribbed) - .5));
  float fibres = noise(face * vec2(60., 22.) + cube.color.rg * 40.).x;
  float flame = halo(length((face - cube.slant * CANDLE_DEPTH + vec2(0., .08)) * vec2(1.2, .9)), .24);
  flame *= 1. + .05 * sin(uTime * 3. + vWorld.x * 1.3 + vWorld.y * 2.) + .1 * uBeat;
  float cap = ramp(.4 - cube.blur, .4 + cube.blur, abs(face.y));
  float paper = (1. - .3 * rib) * (.9 + .2 * fibres) * (1. - .7 * cap) * ramp(.52, .38, abs(face.x) + sq(face.y) * .4);

  surface.normal = leaned(cube, vec2(face.x, sin(ribbed * TAU) * .12));
  surface.color = cube.color * .3 * paper;
  surface.gloss = cap * .6;
  surface.glow = (cube.color * (.25 + flame * 1.2) + sqrt(cube.color) * CANDLE * sq(flame) * flame * .75) * paper;
  surface.glow += reflected(cube.normal) * cap * .25;
}
