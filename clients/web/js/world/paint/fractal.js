// A Julia set that unfolds and turns, as a WebGL shader. Without WebGL, the picture only darkens.

import { html } from "../../dom.js";

const LONGEST_SIDE = 900;

const CORNERS = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

const JULIA = `#version 300 es
precision highp float;
uniform vec2 size;
uniform float seconds;
out vec4 colour;

void main() {
  float turn = seconds * 0.11;
  float zoom = 0.35 + 2.2 * exp(-seconds * 0.3);
  vec2 z = (2.0 * gl_FragCoord.xy - size) / min(size.x, size.y) * zoom;
  z *= mat2(cos(turn), -sin(turn), sin(turn), cos(turn));

  // Just outside the Mandelbrot set's main body, where Julia sets are all spirals.
  float along = 2.55 + 0.3 * sin(seconds * 0.13);
  vec2 rim = vec2(cos(along), sin(along)) * 0.51;
  vec2 c = rim - vec2(rim.x * rim.x - rim.y * rim.y, 2.0 * rim.x * rim.y);

  float steps = 0.0, nearest = 9.0;
  for (; steps < 96.0 && dot(z, z) < 64.0; steps++) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    nearest = min(nearest, length(z));
  }

  bool isInside = dot(z, z) < 64.0;
  float depth = isInside ? 1.0 - nearest : sqrt(max(steps - log2(log2(dot(z, z))) + 2.0, 0.0) / 96.0);
  vec3 hue = 0.5 + 0.5 * cos(6.2832 * (1.4 * depth - seconds * 0.07 + vec3(0.55, 0.3, 0.15)));
  colour = vec4(hue * (isInside ? 0.1 + 2.5 * nearest : 1.5 * depth), 1.0);
}`;

export class Fractal {
  element = html("canvas");

  #gl = this.element.getContext("webgl2");
  #program = this.#gl && linked(this.#gl);

  // With motion turned off the shader stays at its start, so that is not an empty moment.
  #millis = 2000;

  draw(strength, elapsed) {
    const [gl, canvas] = [this.#gl, this.element];
    canvas.style.opacity = strength;
    canvas.hidden = strength < 0.01;
    this.#millis = canvas.hidden ? 2000 : this.#millis + elapsed;
    if (!gl || canvas.hidden) return;

    const sides = [canvas.clientWidth, canvas.clientHeight];
    const scale = Math.min(LONGEST_SIDE / Math.max(...sides), 1);
    const [width, height] = sides.map((side) => Math.round(side * scale));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    gl.viewport(0, 0, width, height);
    gl.uniform2f(gl.getUniformLocation(this.#program, "size"), width, height);
    gl.uniform1f(gl.getUniformLocation(this.#program, "seconds"), this.#millis / 1000);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}

function linked(gl) {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, CORNERS],
    [gl.FRAGMENT_SHADER, JULIA],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}
