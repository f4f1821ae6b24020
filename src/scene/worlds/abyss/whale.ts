import type { Kit } from '../kit/kit.ts';

const CROSSING_SECONDS = 9;

/** Plankton gathers into a humpback, which rises in an arc to the left, clear of the new piece, and scatters again. */
const PLANKTON = /* glsl */ `
uniform float uSwum;  // Seconds since the whale set out.
uniform float uSpeck;  // The least radius of a particle. Fewer particles are larger.
const float LENGTH = 29., ARC_RADIUS = 44., CROSSING = ${CROSSING_SECONDS}.;
const vec3 ARC_CENTRE = vec3(-65., -3., -36.);

// A point of the whale, in lengths: x runs from its snout at 0 to its tail at 1. The w is its brightness.
vec4 onWhale(vec4 seed) {
  float side = seed.z < .5 ? -1. : 1., across = seed.y * 2. - 1., edge = sign(across) * sqrt(abs(across));
  if (seed.w < .16) {
    float flap = -.75 + sin(uSwum * 1.6) * .3, span = seed.x * .3;
    float chord = edge * .036 * sqrt(sin(.3 + seed.x * 2.83));
    return vec4(.29 + span * (.35 + seed.x * .35) + chord, -.06 + sin(flap) * span, side * (.08 + cos(flap) * span), .8);
  }
  if (seed.w < .28) return vec4(.93 + sq(seed.x) * .09 + sqrt(seed.x) * .03 + edge * .045 * sqrt(1. - seed.x), 0., side * seed.x * .19, .85);
  if (seed.w < .29) return vec4(.62 + seed.x * .05, .065 + seed.x * seed.y * .045, 0., 1.);
  if (seed.w < .295) return vec4(.2 + seed.x * .008, -.012 + seed.y * .008, side * .1, 3.);
  // The body is drawn in lines from head to tail, like the pleats of the throat.
  float along = seed.x * .93, around = floor(seed.y * 30.) / 30. * TAU;
  float girth = .108 * sqrt(sin(min(along / .3, 1.) * TAU / 4.)) * (1. - .87 * ramp(.28, .98, along));
  float belly = ramp(.1, -.3, sin(around)) * ramp(.6, .35, along);
  return vec4(along, sin(around) * girth * (.8 + belly * .35), cos(around) * girth, .35 + sq(sq(sin(around))) * .6 + belly * .6);
}

Particle particle(vec4 seed) {
  vec4 own = random(seed.xy * 1270.), whale = onWhale(seed);
  vec3 body = turned(vec3(0., whale.yz), vec3(1., 0., 0.), -.35 - whale.x * .5) * LENGTH;
  body.y += sin(whale.x * 4.5 - uSwum * 2.4) * sq(whale.x) * 3.;
  float angle = -.88 + uSwum * (.04 + uSwum * .006) - whale.x * LENGTH / ARC_RADIUS;
  vec3 formed = ARC_CENTRE + vec3(-sin(angle), cos(angle), 0.) * (ARC_RADIUS + body.y) + vec3(0., 0., body.z);

  float gathered = ramp(0., .55, uSwum - own.w * .2) * ramp(CROSSING, CROSSING - 2., uSwum + own.w * .5);
  vec3 loose = formed + (own.xyz - .5) * 22.;
  vec3 tint = mix(vec3(.1, .5, 1.), vec3(.25, 1., .9), min(sq(whale.w), 1.));
  float shine = 1.3 + halo(whale.x - uSinceQuad * .7, .08) * 2. + ramp(.95, 1., sin(uSwum * 3. + own.x * 90.)) * 2.;
  return Particle(mix(loose, formed, gathered), uSpeck * (1. + own.y * .7), tint * whale.w * shine * gathered * (1. - .75 * uDim), vec3(0.));
}`;

/** A quad calls the whale. One that comes while it swims only sends light along it, so it never jumps back. */
export class Whale {
  private readonly swum = { value: CROSSING_SECONDS };
  private readonly mesh;

  constructor(private readonly kit: Kit) {
    this.mesh = kit.particles({
      count: kit.count(5200 * Math.sqrt(kit.detail)),
      vertex: PLANKTON,
      uniforms: { uSwum: this.swum, uSpeck: { value: 0.15 / Math.sqrt(kit.detail) } },
    });
  }

  update(seconds: number): void {
    const { swum, kit } = this;
    const called = kit.shared.uSinceQuad.value < 2;
    if (swum.value < CROSSING_SECONDS) swum.value += seconds;
    else if (called) swum.value = 0;
    // Between crossings one unlit particle is drawn, which keeps the shader warm.
    const { geometry } = this.mesh;
    geometry.instanceCount = swum.value < CROSSING_SECONDS ? geometry.attributes.aSeed.count : 1;
  }
}
