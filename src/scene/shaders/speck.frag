in vec2 vPoint;
in vec3 vColor;

void main() { pixel = lit(vColor * sq(max(1. - dot(vPoint, vPoint), 0.)), 0.); }
