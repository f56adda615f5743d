import { useEffect, useRef, useState } from "preact/hooks";

/** Takes the files that are dropped anywhere on the page, and says whether one is held over it. */
export function useDrop(onDrop: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    }
    const abort = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, onDrag, { signal: abort.signal });
    }
    return () => abort.abort();
  }, []);
  return dragging;
}
