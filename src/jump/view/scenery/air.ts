import { Color } from 'three';
import { ZONES } from '../../zones.ts';

/** The scenery passes by this many of its own units for each point, which is about as fast as the field. */
export const UNITS_PER_POINT = 0.04;

/** The light of each zone: the sky below, level with and above the eye, the sun, and clouds out of the sun. */
const PALETTES = {
  rooftops: { below: '#1c2058', level: '#b85c8c', above: '#16246c', sun: '#ffb070', shade: '#403c88' },
  clouds: { below: '#27468f', level: '#6c9ad8', above: '#12348c', sun: '#ffe8c8', shade: '#5060b0' },
  storm: { below: '#0c0c20', level: '#4c5880', above: '#141630', sun: '#8088b4', shade: '#202440' },
  lights: { below: '#04182a', level: '#0a4252', above: '#040824', sun: '#2c8c84', shade: '#08203a' },
  orbit: { below: '#061438', level: '#081438', above: '#02030d', sun: '#fff0dc', shade: '#203868' },
  beyond: { below: '#0a0420', level: '#1c0a38', above: '#05020f', sun: '#ffc8e8', shade: '#30205c' },
};

/** The uniforms that `AIR` declares. Each part of the scenery adds its own `uPresence`. */
export function createAirUniforms() {
  const color = () => ({ value: new Color() });
  return {
    uClimb: { value: 0 },
    uZone: { value: 0 },
    uRush: { value: 0 },
    uDetail: { value: 1 },
    uBelow: color(),
    uLevel: color(),
    uAbove: color(),
    uSun: color(),
    uShade: color(),
  };
}

export type AirUniforms = ReturnType<typeof createAirUniforms>;

/** `zone` is an index in `ZONES`, with a fraction between two. */
export function setZone(uniforms: AirUniforms, zone: number): void {
  const [from, to] = [Math.floor(zone), Math.ceil(zone)].map((index) => PALETTES[ZONES[index].name]);
  const blend = (name: keyof typeof from) => new Color(from[name]).lerp(new Color(to[name]), zone % 1);
  uniforms.uZone.value = zone;
  uniforms.uBelow.value = blend('below');
  uniforms.uLevel.value = blend('level');
  uniforms.uAbove.value = blend('above');
  uniforms.uSun.value = blend('sun');
  uniforms.uShade.value = blend('shade');
}

/** GLSL that every shader of the scenery starts with. Colours are linear. */
export const AIR = /* glsl */ `
uniform float uClimb;  // The scenery's units from the ground to the field's bottom edge.
uniform float uZone;  // The zone's number, with a fraction between two.
uniform float uRush;  // It is 1 at a rocket's speed.
uniform float uDetail;  // The tier's share of things to draw.
uniform float uPresence;  // How far this part has faded in.
uniform vec3 uBelow, uLevel, uAbove, uSun, uShade;

const float ROOFTOPS = 0., CLOUDS = 1., STORM = 2., LIGHTS = 3., ORBIT = 4., BEYOND = 5.;
const vec3 SUN = vec3(.41, .13, -.903);
// A vertex that goes here is not drawn.
const vec4 NOWHERE = vec4(2., 2., 2., 1.);

float inZone(float zone) { return max(1. - abs(uZone - zone), 0.); }

// The colour of the air in a direction of length 1.
vec3 airLight(vec3 direction) {
  float sunward = max(dot(direction, SUN), 0.), sunny = ramp(STORM, CLOUDS, uZone);
  vec3 air = mix(mix(uBelow, uAbove, ramp(-.12, .12, direction.y)), uLevel, halo(direction.y, .07 + .06 * sunward) * (.3 + .7 * sq(sq(sunward))));
  return air + uSun * sunny * .55 / (1. + (1. - sunward) * 160.);
}`;
