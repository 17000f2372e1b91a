import { Shade } from '../model/walls';

/** Hands the fragment shader its place on the surface, in cells along the surface's two axes. */
export const vertexShader = /* glsl */ `
  uniform vec3 across, upward;
  varying vec2 spot;
  void main() {
    spot = vec2(dot(position, across), dot(position, upward));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const SURFACE = /* glsl */ `
  uniform sampler2D shades;
  uniform vec2 size;
  uniform vec4 cursor;
  uniform float unit, gap, rim, plinth, layer;
  varying vec2 spot;

  int shadeAt(vec2 cell) {
    if (cell != clamp(cell, vec2(0.0), size - 1.0)) return ${Shade.blank};
    return int(texelFetch(shades, ivec2(cell), 0).r * 255.0 + 0.5);
  }

  bool wanted(int shade) {
    return shade != ${Shade.blank} && shade != ${Shade.stray};
  }

  // Missing cells are dotted, covered ones solid and stray ones crossed. A line rings the target.
  vec3 target(vec3 colour) {
    vec2 cell = floor(spot), inner = spot - cell, centred = inner - 0.5;
    int shade = shadeAt(cell);
    vec2 rules = spot - round(spot);
    vec2 perPixel = fwidth(spot) * pixelRatio;
    vec2 near = abs(rules) / perPixel;
    float grid = clamp(1.0 - min(near.x, near.y), 0.0, 1.0) * step(box(spot, vec2(0.0), size), 0.03);
    float dots = within(length(fract(spot * 3.0) - 0.5) - 0.2);
    float cross = within(max(abs(abs(centred.x) - abs(centred.y)) - 0.11, length(centred) - 0.42));
    float ring = within(abs(length(centred) - 0.27) - 0.07);

    if (shade == ${Shade.missing}) colour = mix(mix(TEAL, PAPER, 0.42), NIGHT, dots * 0.8);
    if (shade == ${Shade.covered}) colour = INK;
    if (shade == ${Shade.stray}) colour = mix(RED, PAPER, cross);
    if (shade == ${Shade.impossible}) colour = mix(PAPER, RED, ring);
    colour = mix(colour, shade == ${Shade.covered} ? NIGHT * 1.5 : NIGHT, grid * 0.4 * min(nib, 1.0));

    vec2 beyond = sign(centred);
    bool mine = wanted(shade);
    bool edgeX = mine != wanted(shadeAt(cell + vec2(beyond.x, 0.0)));
    bool edgeY = mine != wanted(shadeAt(cell + vec2(0.0, beyond.y)));
    bool corner = mine != wanted(shadeAt(cell + beyond));
    float outline = min(min(edgeX ? near.x : 9.0, edgeY ? near.y : 9.0), corner ? max(near.x, near.y) : 9.0);
    colour = mix(colour, INK, clamp((nib * 0.8 - outline) * pixelRatio + 0.5, 0.0, 1.0));

    float aim = box(spot, cursor.xy, cursor.zw);
    colour = mix(colour, INK, pen(aim, nib * 1.2));
    return mix(colour, vec3(1.0), pen(aim, nib * 0.6));
  }
`;

export const wallShader = /* glsl */ `
  ${SURFACE}
  uniform vec3 across;
  uniform float behind;

  // A gilt frame on its cord. One holds a moonlit landscape, and the other only a calling card.
  vec3 picture(vec3 colour, vec2 at, bool isStolen) {
    vec2 corner = vec2(0.95, 1.2);
    float frame = box(at, -corner, corner);
    float cord = at.y - 1.85 + abs(at.x) * 1.1;
    colour = mix(colour, INK, max(pen(cord, 0.8) * step(corner.y, at.y), within(box(at + 0.12, -corner, corner))));

    float hills = at.y + 0.25 - 0.18 * sin(at.x * 3.4 + 1.0);
    vec3 art = mix(vec3(0.24, 0.33, 0.5), PAPER * 0.8, within(length(at - vec2(0.22, 0.45)) - 0.24));
    art = mix(mix(art, TEAL * 0.55, within(hills)), INK, pen(hills, 0.8));
    if (isStolen) {
      vec2 card = mat2(0.98, 0.2, -0.2, 0.98) * at;
      float mask = abs(length(vec2(abs(card.x) - 0.15, card.y * 1.3)) - 0.115) - 0.06;
      art = mix(mix(NIGHT * 0.6, PAPER * 0.8, within(box(card, -vec2(0.46, 0.3), vec2(0.46, 0.3)))), INK, within(mask));
    }
    colour = mix(colour, mix(GOLD * 0.68, art, within(frame + 0.24)), within(frame));
    return mix(colour, INK, max(max(pen(frame, nib * 0.6), pen(frame + 0.24, nib * 0.4)), pen(frame + 0.1, 0.2) * 0.6));
  }

  void main() {
    vec2 room = (spot + vec2(gap, plinth)) / unit;
    float pool = (length(spot - size / 2.0) - length(size) / 2.0) / unit;

    vec3 colour = NIGHT * (0.92 + 0.16 * within(abs(fract(room.x * 0.9) - 0.5) - 0.2));
    // Moonlight through a blind.
    vec2 window = vec2(room.x - 1.2, room.y - (size.y + plinth) / unit - 1.6 - room.x * 0.12);
    float slats = within(box(window, vec2(0.0), vec2(4.6, 4.2))) * within(abs(fract(window.y / 0.6) - 0.3) - 0.27);
    colour = mix(colour, vec3(0.24, 0.33, 0.5), slats * (1.0 - pen(window.x - 2.3, 2.0)));
    colour = picture(colour, vec2(room.x - gap / unit - size.x / unit - 3.5, room.y - 4.2), across.x > 0.5);
    colour = mix(colour, INK, halftone((pool - 2.5) / 13.0) * 0.8);

    colour = mix(colour, vec3(0.62, 0.5, 0.3), halftone(0.8 - pool * 0.62));
    vec3 lit = mix(PAPER, mix(GOLD, PAPER, 0.45), halftone(0.75 + pool * 0.7));
    colour = mix(colour, lit, within(pool - 0.1));

    float band = within(abs(spot.y - layer - 0.5) - 0.5) * within(abs(spot.x - size.x / 2.0) - size.x / 2.0 - rim * 2.0);
    colour = target(mix(colour, GOLD, band * 0.6));

    colour = mix(colour, mix(colour, vec3(0.2, 0.13, 0.14), 0.78), within(room.y - 0.42));
    colour = mix(colour, INK, max(max(pen(room.y - 0.42, 1.0), pen(room.y, 2.0)), pen(room.x, 1.6)));

    // From behind, only the target is left, and the build shows through it.
    float pane = within(box(spot, vec2(-rim), size + rim)) * 0.4;
    gl_FragColor = vec4(colour, mix(1.0, pane, behind));
  }
`;

export const plinthTopShader = /* glsl */ `
  ${SURFACE}
  uniform sampler2D footprint;
  void main() {
    float edge = box(spot, vec2(0.0), size);
    vec3 colour = PAPER * (0.97 - 0.06 * mod(floor(spot.x) + floor(spot.y), 2.0));
    float overhead = texture2D(footprint, spot / size).r;
    colour = mix(colour, NIGHT, within(length(fract(spot) - 0.5) - 0.3) * overhead * 0.25);
    colour = target(mix(GOLD, colour, within(edge)));
    gl_FragColor = vec4(mix(colour, INK, max(pen(edge, 0.6), pen(edge - rim, 2.0))), 1.0);
  }
`;

export const floorShader = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 tile = (spot + gap) / (unit * 1.5) + 0.5;
    vec2 wave = abs(fract(tile / 2.0) - 0.5) - 0.25;
    float chequer = abs(within(wave.x) - within(wave.y));
    vec3 colour = mix(vec3(0.13, 0.15, 0.24), vec3(0.2, 0.23, 0.34), chequer);

    // Each lamp's light spills along the floor to its wall.
    vec2 aside = (abs(spot - size / 2.0) - size / 2.0) / unit;
    vec2 narrowing = max(spot - size, 0.0) / gap * size.yx / (2.0 * unit);
    vec2 beams = 0.5 - (aside + narrowing.yx) * 0.7;
    colour = mix(colour, vec3(0.62, 0.5, 0.3), halftone(min(max(beams.x, beams.y), 0.62)) * 0.85);

    float away = length(spot - size / 2.0) / unit;
    colour = mix(colour, DUSK, halftone((away - 5.0) / 9.0));
    colour = mix(colour, INK, within(box(spot, vec2(-rim), size + rim + unit * vec2(0.5, 0.2))) * 0.85);
    gl_FragColor = vec4(colour, 1.0);
  }
`;
