const float WELL_WIDTH = 10., WELL_HEIGHT = 20.;

// A calm rim turns to the theme's second colour toward its top.
vec3 rimColor(vec4 rim, float height, float danger) {
  vec3 top = mix(uAccent2, rim.rgb, .35 + .65 * min(danger * 4., 1.));
  return mix(rim.rgb, top, ramp(5., 22., height) * min(rim.a, 1.) * .8);
}

// Light flows up the tubes, swells with the beat, and is bright where a pulse is passing.
float rimFlow(float height, float pulse) {
  return 1. + .22 * sin(height * .45 - uTime * 1.6) + uBeat * .25 + 1.5 * halo(height - pulse, 1.);
}
