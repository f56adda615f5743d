// A clock's terms, put into words.
import type { Clock } from "../../api/types";
import { locale, t } from "../../strings";

/** "10 min" or "30 sec". */
export function durationText(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return count.toLocaleString(locale, { style: "unit", unit });
}

/** "10 min + 3 × 30 sec". */
export function clockText({ system, main, periods = 0, period = 0, increment = 0 }: Clock): string {
  return t(`clock.terms.${system}`, {
    main: durationText(main),
    periods,
    period: durationText(period),
    increment: durationText(increment),
  });
}
