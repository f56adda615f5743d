// The clocks between two views. Only the server's count decides a game, and each view sets these right.
// The effects are layout effects, because the others wait for a frame, and a hidden tab draws none.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Clock, Clocks, Color } from "../../api/types";
import { connectionLost } from "../../api/useStream";
import { colorName, playSound } from "../../board";
import { t } from "../../strings";
import { announce } from "../../ui";

/** Seconds below which time is low: on a clock without periods, and in a period. */
const lowMain = 30;
const lowPeriod = 10;
/** Each of the last seconds is sounded. */
const ticking = 5;

export type Face = {
  /** Of the main time or the period, rounded up: it shows 0 only when none is left. */
  seconds: number;
  /** How many are left, this one included; 0 in the main time. */
  periods: number;
  low: boolean;
};

function faceOf({ main, periods = 0, period = 0 }: Clock, leftMs: number): Face {
  const left = Math.ceil(leftMs / 1000);
  const overtime = periods * period;
  if (left > overtime || left === 0) {
    const low = left === 0 || (periods === 0 && left <= Math.min(lowMain, main / 2));
    return { seconds: Math.max(left - overtime, 0), periods: 0, low };
  }
  const spare = Math.floor((left - 1) / period);
  const seconds = left - spare * period;
  return { seconds, periods: spare + 1, low: seconds <= Math.min(lowPeriod, period / 2) };
}

/**
 * Returns what cancels it. A hidden tab runs a chain of timers only once a minute, which
 * would skip the warnings, so each timer is set from a message and starts no chain.
 */
function wakeAt(time: number, wake: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  let timer: number | undefined;
  port1.onmessage = () => {
    timer = setTimeout(wake, time - performance.now());
  };
  port2.postMessage(null);
  return () => {
    port1.close();
    clearTimeout(timer);
  };
}

/**
 * Both faces, redrawn as a second passes and never otherwise. It counts from the view's arrival, so the
 * time of day does not matter. It stops with the connection, since the server may be down.
 */
export function useFaces(terms: Clock, clocks: Clocks): Record<Color, Face> {
  const watch = useMemo(() => ({ from: performance.now(), spent: 0, stopped: false }), [clocks]);
  const [, redraw] = useState(0);
  watch.stopped ||= connectionLost.value;
  if (!watch.stopped) watch.spent = performance.now() - watch.from;
  const { running } = clocks;
  const left = (color: Color): number =>
    Math.max(clocks[color].left - (color === running ? watch.spent : 0), clocks[color].reserve);

  useLayoutEffect(() => {
    if (!running || watch.stopped || left(running) === clocks[running].reserve) return;
    return wakeAt(watch.from + watch.spent + (left(running) % 1000 || 1000) + 1, () => redraw((n) => n + 1));
  });
  return { black: faceOf(terms, left("black")), white: faceOf(terms, left("white")) };
}

/** Sounds and announces that a player here has begun a period or is short of time. */
export function useTimeWarnings(color: Color, { seconds, periods, low }: Face, heeded: boolean): void {
  const player = colorName(color);
  const told = useRef(0);
  useLayoutEffect(() => {
    if (!heeded || periods === told.current) return;
    told.current = periods;
    if (periods === 0) return;
    playSound("warning");
    announce(t("clock.overtime", { player, count: periods }));
  }, [heeded, periods]);

  const urgency = heeded && low && seconds > 0 && (seconds <= lowPeriod ? "last" : "low");
  useLayoutEffect(() => {
    if (!urgency) return;
    playSound("warning");
    announce(t("clock.low", { player, count: seconds }));
  }, [urgency]);

  const tick = urgency && seconds <= ticking && seconds;
  useLayoutEffect(() => {
    if (tick) playSound("tick");
  }, [tick]);
}
