struct Particle {
  vec3 point;  // In the mesh's own space.
  float radius;
  vec3 light;  // Linear.
  vec3 streak;  // It is drawn out this far to each side of its point.
};

Particle particle(vec4 seed);

in vec4 aSeed;
out vec2 vCorner;
out vec3 vLight;

// A smaller particle would flicker between pixels, so it is dimmed instead.
const float MIN_PIXELS = 1.3;
// In screens. A streak that passes the camera must not light up the whole picture.
const float MAX_STREAK = .2;

void main() {
  Particle own = particle(aSeed);
  vec4 view = modelViewMatrix * vec4(own.point, 1.);
  float pixel = 2. * max(-view.z, .1) / (projectionMatrix[1][1] * uViewHeight);
  float radius = max(own.radius, pixel * MIN_PIXELS);
  vec3 streak = mat3(modelViewMatrix) * own.streak;
  vec2 across = streak.xy - view.xy * streak.z / view.z + vec2(1e-5, 0.), along = normalize(across);
  float reach = min(length(across), MAX_STREAK * pixel * uViewHeight);
  view.xy += along * position.x * (radius + reach) + vec2(-along.y, along.x) * position.y * radius;
  vCorner = position.xy;
  vLight = own.light * sq(own.radius / radius) * ramp(1., 6., -view.z);
  gl_Position = peak(vLight) > 0. ? projectionMatrix * view : vec4(2., 2., 2., 1.);
}
