uniform sampler2D uPicture;
in vec2 vUv;

void main() { gl_FragColor = textureLod(uPicture, vUv, 0.); }
