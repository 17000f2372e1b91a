import { ShaderMaterial, type IUniform, type ShaderMaterialParameters } from 'three';
import { INKS, channels } from '../model/palette';

const inks = Object.entries(INKS).map(
  ([name, hex]) => `const vec3 ${name.toUpperCase()} = vec3(${channels(hex).join(', ')});`,
);

/** The inks and the printing tricks that every surface shares. Colours stay in sRGB throughout. */
const PRELUDE = /* glsl */ `
  ${inks.join('\n')}
  uniform float pixelRatio;

  // 1 within this many CSS pixels of where the distance is zero.
  float pen(float distance, float pixels) {
    float perPixel = max(length(vec2(dFdx(distance), dFdy(distance))), 1e-6);
    return clamp(pixels * pixelRatio + 0.5 - abs(distance) / perPixel, 0.0, 1.0);
  }

  // 1 where the distance is negative, with a smooth edge.
  float within(float distance) {
    return clamp(0.5 - distance / max(fwidth(distance), 1e-6), 0.0, 1.0);
  }

  // Dots on the page's own slanted screen. They vanish at tone 0 and merge at tone 1.
  float halftone(float tone) {
    float pitch = 5.0 * pixelRatio;
    vec2 screen = mat2(0.707, 0.707, -0.707, 0.707) * gl_FragCoord.xy / pitch;
    float radius = clamp(tone, 0.0, 1.0) * 0.82 - 0.1;
    return clamp((radius - length(fract(screen) - 0.5)) * pitch + 0.5, 0.0, 1.0);
  }

  float box(vec2 point, vec2 low, vec2 high) {
    vec2 outside = max(low - point, point - high);
    return max(outside.x, outside.y);
  }
`;

/** Uniforms that every material of one stage reads. */
export interface Press {
  pixelRatio: IUniform<number>;
  /** Half the width of a heavy ink line in CSS pixels. It thins when cells are small. */
  nib: IUniform<number>;
}

/** A material whose fragment shader may use the inks, `pen`, `within`, `halftone` and `box`. */
export function comicMaterial(press: Press, parameters: ShaderMaterialParameters) {
  return new ShaderMaterial({
    ...parameters,
    uniforms: { ...press, ...parameters.uniforms },
    fragmentShader: `${PRELUDE}\nuniform float nib;\n${parameters.fragmentShader}`,
  });
}
