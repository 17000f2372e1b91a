import type { ShadowBlocks, ShadowDesign } from '~/bindings';
import { eachCell, whole, type Grid } from './grid';
import { materialOf } from './materials';

export function designOf(grid: Grid): ShadowDesign {
  const byLook = new Map<number, ShadowBlocks>();
  eachCell(whole(grid.size), (x, y, z) => {
    const look = grid.at(x, y, z);
    if (!look) return;
    if (!byLook.has(look)) byLook.set(look, { material: materialOf(look), cells: [] });
    byLook.get(look)?.cells.push([x, y, z]);
  });
  return { size: [...grid.size], blocks: [...byLook.values()] };
}
