import type { PickpocketScene, StageProps } from '~/bindings';

/**
 * Makes it the coat of a job's mark, with the job's goods in the first pocket, since that one may be all that is
 * banked. The rules have no such items, but `Item` and the captions know them.
 */
export function dress(scene: PickpocketScene, { mark, goods }: StageProps): PickpocketScene {
  const pockets = scene.pockets.map((pocket, index) =>
    index === 0 && goods ? { ...pocket, item: goods } : pocket,
  );
  return { ...scene, mark: mark ?? scene.mark, pockets } as PickpocketScene;
}
