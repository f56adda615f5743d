import { useEffect, useRef } from "preact/hooks";
import { hasCode } from "../../api/client";
import type { Position } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { toastError } from "../../ui";

/** The position of a finished game or a study after so many moves. The one before stays up until it has arrived. Null gets nothing. */
export function usePosition(id: string, number: number | null): Position | undefined {
  const { data, error } = useLoad<Position>(
    number === null ? null : `games/${id}/review/positions/${number}`,
  );
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  useEffect(() => {
    if (error && !hasCode(error, "offline")) toastError(error);
  }, [error]);
  return shown.current;
}
