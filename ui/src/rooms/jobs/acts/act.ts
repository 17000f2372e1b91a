import type { AttemptStage, JobThing } from '~/bindings';

/** What a stage's picture is made from. It is drawn in an SVG, on a floor through the origin that is 360 wide. */
export interface ActProps {
  /** With the decoy that was made in it or handed to it. */
  stage: AttemptStage;
  isWon: boolean;
  /** What earlier stages hand to it. */
  handed: JobThing[];
}
