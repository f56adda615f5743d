import { useEffect, useRef } from "preact/hooks";

/** A mouse wheel's notch is more than this, and a touchpad's small moves add up to it. */
const pixelsPerStep = 40;

/** Steps through the moves as the wheel turns over the board, unless the page needs it to scroll. */
export function useWheel(onStep: (by: number) => void): void {
  const latest = useRef(onStep);
  latest.current = onStep;
  useEffect(() => {
    let turned = 0;
    function onWheel({ target, ctrlKey, deltaY }: WheelEvent): void {
      const { scrollHeight, clientHeight } = document.documentElement;
      if (ctrlKey || scrollHeight > clientHeight || !(target as Element).closest(".layout-board")) return;
      turned += deltaY;
      if (Math.abs(turned) < pixelsPerStep) return;
      latest.current(Math.sign(turned));
      turned = 0;
    }
    document.addEventListener("wheel", onWheel, { passive: true });
    return () => document.removeEventListener("wheel", onWheel);
  }, []);
}
