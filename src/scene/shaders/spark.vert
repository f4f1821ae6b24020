uniform vec2 uMoved;  // the clock, and how far the view has scrolled
uniform vec4 uQuiet;
in vec3 position;
in vec4 aFlight, aLife, aForce;  // start and reach; birth, life, colour and width; gravity
out vec2 vPoint;
out vec3 vColor;

const float DRAG = 3.4;

void main() {
  float age = uMoved.x - aLife.x, left = 1. - age / max(aLife.y, 1e-3);
  float alive = step(0., age) * step(0., left);
  age *= alive;
  left *= alive;
  float pace = exp(-DRAG * age);
  vec2 centre = aFlight.xy + aFlight.zw * (1. - pace) + vec2(0., aForce.x * age * age / 2. + uMoved.y);
  vec2 speed = aFlight.zw * DRAG * pace + vec2(1e-3, aForce.x * age);

  float width = max(aLife.w * (.55 + .45 * left), 1.);
  vec2 along = normalize(speed);
  vec2 corner = along * position.x * (width + length(speed) * .022) + vec2(-along.y, along.x) * position.y * width;
  vec2 within = step(uQuiet.xy, centre) * step(centre, uQuiet.zw);
  vPoint = position.xy;
  vColor = (unpack(aLife.z) * 1.45 + sq(sq(left)) * .35) * min(left * 2., 1.) * (1. - .7 * within.x * within.y);
  gl_Position = vec4(toClip(centre + corner * alive), 0., 1.);
}
