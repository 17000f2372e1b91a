import type { ShadowWall } from '~/bindings';
import { settings } from '~/state/settings.svelte';
import { HOME, between, type Pose } from './view';

const CLOSE = { ...HOME, pitch: 0.04, closeUp: 1 };

/** Square on to each wall, where the build takes the shape of that wall's shadow. */
const FACING: Record<ShadowWall, Pose> = {
  left: { ...CLOSE, yaw: Math.PI / 2 - 0.04 },
  right: { ...CLOSE, yaw: 0.04 },
  floor: { ...CLOSE, yaw: 0, pitch: Math.PI / 2 },
};

const TURN_MS = 260;
const GLIDE_MS = 500;
const LINGER_MS = 350;

/** The stage's point of view, and its glides. Setting a pose ends a glide. */
export class Camera {
  home = HOME;
  #pose = $state.raw(HOME);
  #stop: (() => void) | undefined;

  get pose() {
    return this.#pose;
  }

  set pose(pose: Pose) {
    this.stop();
    this.#pose = pose;
  }

  stop() {
    this.#stop?.();
  }

  goHome() {
    void this.#glide(this.home, TURN_MS);
  }

  /** Zooms in by a step, and from the closest goes home: the pinch for one finger. */
  stepZoom(closest: number) {
    const { zoom } = this.pose;
    if (zoom > closest - 0.01) this.goHome();
    else void this.#glide({ ...this.pose, zoom: Math.min(zoom * 1.6, closest) }, TURN_MS);
  }

  /** Turns by eighths of a circle. */
  turn(eighths: number) {
    const eighth = Math.PI / 4;
    void this.#glide({ ...this.pose, yaw: (Math.round(this.pose.yaw / eighth) + eighths) * eighth }, TURN_MS);
  }

  /** Faces each wall in turn, until something stops it. */
  async tour(walls: ShadowWall[], onfacing: (wall: ShadowWall) => void) {
    for (const wall of walls) {
      if (!(await this.#glide(FACING[wall], GLIDE_MS))) return;
      onfacing(wall);
      if (!(await this.#glide(FACING[wall], LINGER_MS))) return;
    }
  }

  /** Resolves to whether the glide reached its end. */
  #glide(to: Pose, milliseconds: number) {
    this.stop();
    const [from, began] = [this.#pose, performance.now()];
    return new Promise<boolean>((resolve) => {
      let frame = 0;
      const end = (arrived: boolean) => {
        cancelAnimationFrame(frame);
        this.#stop = undefined;
        resolve(arrived);
      };
      const step = () => {
        const share = settings.isCalm ? 1 : Math.min(1, (performance.now() - began) / milliseconds);
        this.#pose = share === 1 || from === to ? to : between(from, to, share * share * (3 - 2 * share));
        if (share === 1) end(true);
        else frame = requestAnimationFrame(step);
      };
      this.#stop = () => end(false);
      frame = requestAnimationFrame(step);
    });
  }
}
