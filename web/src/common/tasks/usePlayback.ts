import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../api/types";

const moveMs = 600;
/** A long line, such as a ladder, speeds up once its pattern is clear. */
const laterMoveMs = 320;
const slowMoves = 4;

export type Playback = { position: Position | undefined; playing: boolean };

/** Shows the frames one after another, from the first again whenever it is given others. */
export function usePlayback(frames: Position[]): Playback {
  const [progress, setProgress] = useState({ frames, index: 0 });
  const index = progress.frames === frames ? progress.index : 0;
  const playing = index < frames.length - 1;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => setProgress({ frames, index: index + 1 }),
      index < slowMoves || frames.length < 2 * slowMoves ? moveMs : laterMoveMs,
    );
    return () => clearTimeout(timer);
  }, [frames, index]);

  return { position: frames[index], playing };
}
