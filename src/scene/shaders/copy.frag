uniform sampler2D uPicture;
in vec2 vUv;

void main() { pixel = textureLod(uPicture, vUv, 0.); }
