// Steps the scene that physics.rs passes in two other engines, and prints the milliseconds that a step takes.
import Box2D from 'box2d3-wasm';
import * as planck from 'planck';

const { size, balls: numbers, tosses, stepsAToss, rounds } = JSON.parse(process.argv[2]);
// The tank's own constants, from rules/src/tank.
const [AREA, GRAVITY, DAMPING, RESTITUTION, FRICTION] = [100, 16, 0.35, 0.45, 0.06];
const PIXELS = Math.sqrt((size.width * size.height) / AREA);
const [width, height] = [size.width / PIXELS, size.height / PIXELS];
const balls = Array.from({ length: numbers.length / 5 }, (_, key) =>
  numbers.slice(key * 5 + 1, key * 5 + 4).map((quarters) => quarters / 4 / PIXELS),
);
/** A centre and half a size. */
const walls = [
  [width / 2, -5, width, 5],
  [width / 2, height + 5, width, 5],
  [-5, height / 2, 5, height],
  [width + 5, height / 2, 5, height],
];

function inPlanck() {
  const world = new planck.World({ gravity: { x: 0, y: GRAVITY } });
  for (const [x, y, ...half] of walls) {
    world.createBody({ position: { x, y } }).createFixture(new planck.Box(...half), { friction: FRICTION });
  }
  const bodies = balls.map(([x, y, radius]) => {
    const body = world.createDynamicBody({ position: { x, y }, linearDamping: DAMPING, fixedRotation: true });
    body.createFixture(new planck.Circle(radius), {
      density: 1,
      restitution: RESTITUTION,
      friction: FRICTION,
    });
    return body;
  });
  return {
    step: () => world.step(1 / 60, 8, 3),
    toss: (key, x, y) => bodies[key].setLinearVelocity({ x, y }),
    read: (key, use) => use(bodies[key].getPosition()),
  };
}

function inBox2d(b2) {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, GRAVITY);
  const world = b2.b2CreateWorld(worldDef);
  const [bodyDef, shapeDef] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef()];
  shapeDef.material.friction = FRICTION;
  for (const [x, y, ...half] of walls) {
    bodyDef.position.Set(x, y);
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, bodyDef), shapeDef, b2.b2MakeBox(...half));
  }
  Object.assign(bodyDef, { type: b2.b2BodyType.b2_dynamicBody, linearDamping: DAMPING });
  bodyDef.motionLocks.angularZ = true;
  shapeDef.material.restitution = RESTITUTION;
  const bodies = balls.map(([x, y, radius]) => {
    bodyDef.position.Set(x, y);
    const body = b2.b2CreateBody(world, bodyDef);
    b2.b2CreateCircleShape(body, shapeDef, Object.assign(new b2.b2Circle(), { radius }));
    return body;
  });
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    toss: (key, x, y) => b2.b2Body_SetLinearVelocity(bodies[key], new b2.b2Vec2(x, y)),
    read(key, use) {
      const position = b2.b2Body_GetPosition(bodies[key]);
      use(position);
      position.delete();
    },
  };
}

/** The mean times of a bare step, and of a step with its frame. */
function round({ step, toss, read }) {
  const quarters = (metres) => Math.round(metres * PIXELS * 4);
  const began = performance.now();
  let bare = 0;
  for (const [key, vx, vy] of tosses) {
    toss(key, vx / PIXELS, vy / PIXELS);
    for (let count = 0; count < stepsAToss; count++) {
      bare -= performance.now();
      step();
      bare += performance.now();
      const frame = [];
      balls.forEach(([, , radius], key) =>
        read(key, ({ x, y }) =>
          frame.push(key, quarters(x), quarters(y), quarters(radius), quarters(radius)),
        ),
      );
      if (JSON.stringify({ balls: frame }).includes('null')) throw new Error('A ball has no place.');
    }
  }
  return [bare, performance.now() - began].map((ms) => ms / (tosses.length * stepsAToss));
}

const engines = { planck: inPlanck(), 'box2d3-wasm': inBox2d(await Box2D()) };
const rows = Object.entries(engines).flatMap(([name, engine]) => {
  const times = Array.from({ length: rounds }, () => round(engine));
  const best = (index) => Math.min(...times.map((time) => time[index]));
  return [
    [name, best(1)],
    [`${name}, without encoding`, best(0)],
  ];
});
// The engine's idle threads would keep Node alive.
process.stdout.write(JSON.stringify(rows), () => process.exit());
