import { expect, test } from 'vitest';
import type { ShadowScene } from '~/bindings';
import { Build } from './build.svelte';

test('starting over keeps the goals that a longer search proved', () => {
  const scene: ShadowScene = {
    design: { size: [3, 3, 3], blocks: [] },
    walls: ['left', 'right'],
    patches: [],
    goals: { fewest: 9, proven: false, most: 20 },
    impossible: [],
  };
  const build = new Build();
  build.show(scene);
  expect(build.goals?.fewest).toBe(9);
  build.goals = { fewest: 8, proven: true, most: 20 };
  build.show(scene);
  expect(build.goals).toMatchObject({ fewest: 8, proven: true });
});
