// What the parts of the teacher's screen share.
import type { Class, ClassCommand } from "../../api/types";
import { t } from "../../strings";

/** It says whether the command was carried out. If not, the teacher has been told why. */
export type Send = (command: ClassCommand) => Promise<boolean>;

export type PartProps = { view: Class; send: Send };

export const computer = "computer";

export function nameOf({ pupils }: Class, id: string): string {
  return (
    pupils.find((pupil) => pupil.id === id)?.name ?? t(id === computer ? "class.computer" : "class.removed")
  );
}
