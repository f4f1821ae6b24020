// What a lit material's `paint` function is given, and may change. Colours are linear light.
struct Surface {
  vec3 color;  // What the scene's lights fall on.
  vec3 glow;  // Light of its own, and reflections. Above about 0.5 it blooms.
  vec3 normal;  // In world space.
  float gloss;  // From 0 for matt to 1 for polished.
  float alpha;
  float fog;  // How much of the world's fog lies before it. Below 0, play does not grade it either.
};

in vec3 vLocal;  // The point in its geometry, before it was shaped.
in vec3 vWorld;

vec3 toEye() { return normalize(cameraPosition - vWorld); }

// 0 where a surface faces the viewer, and 1 where it is seen edge on.
float grazing(vec3 direction) { return 1. - min(abs(dot(direction, toEye())), 1.); }

float shininessOf(Surface surface) { return mix(6., 140., sq(surface.gloss)); }

vec3 seenThroughAir(Surface surface, vec3 light) {
  if (surface.fog < 0.) return light;
  return mix(graded(light), fogLight(vWorld), fogAt(vWorld) * surface.fog);
}
