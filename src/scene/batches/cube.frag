// What a world's cubes.glsl works with. It gives `void paintCube(Cube cube, inout Surface surface)`.

uniform highp sampler2D uProbe;
in vec4 vTint;
in vec3 vStyle, vAxisX, vAxisY;

// Half the width of a cube's flat face. Outside it lies the rounded bevel.
const float FLAT_FACE = .385;

struct Cube {
  vec3 color;  // Linear.
  vec2 face;  // The point on this face, from -0.5 to 0.5.
  vec2 slant;  // Something that lies `depth` under the face shows at `face - slant * depth`.
  float window;  // 1 on the flat face, and 0 on the bevel.
  float blur;  // About half a pixel, in the units of `face`.
  mat3 axes;  // The face's right, up and outward directions in the world.
  vec3 normal;  // In the world, with the bevel rounded.
};

Cube cubeHere() {
  mat3 own = mat3(vAxisX, vAxisY, cross(vAxisX, vAxisY));
  vec3 reach = abs(vLocal), side = sign(vLocal);
  mat3 face = reach.z >= max(reach.x, reach.y) ? mat3(1., 0., 0., 0., 1., 0., 0., 0., side.z)
    : reach.x > reach.y ? mat3(0., 0., 1., 0., 1., 0., side.x, 0., 0.)
    : mat3(1., 0., 0., 0., 0., 1., 0., side.y, 0.);
  Cube cube;
  cube.color = vTint.rgb;
  cube.axes = own * face;
  cube.face = (vLocal * face).xy;
  cube.slant = (toEye() * cube.axes).xy;
  cube.blur = length(fwidth(vLocal)) * .45;
  cube.window = ramp(cube.blur, -cube.blur, roundBox(cube.face, vec2(FLAT_FACE - .01), .05));
  cube.normal = own * normalize(max(reach - FLAT_FACE, 0.) * side);
  return cube;
}

// The cube's normal, leaned toward the face's right and up.
vec3 leaned(Cube cube, vec2 slope) { return normalize(cube.normal + cube.axes * vec3(slope, 0.)); }

// The world that a surface reflects. The probe looks ahead, and what lies behind is taken to be the same.
vec3 reflected(vec3 direction) {
  const float PROBE_HALF_WIDTH = 1.43;
  vec3 ray = reflect(-toEye(), direction);
  vec3 light = textureLod(uProbe, ray.xy / max(abs(ray.z), .5) / PROBE_HALF_WIDTH * .5 + .5, 0.).rgb;
  // A cube that has turned grey takes no colour from the world either.
  return mix(light, vec3(dot(light, vec3(.25))), vStyle.z);
}
