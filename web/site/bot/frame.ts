// The script of a sandboxed frame, which has no origin and no network. It keeps Python's worker away from the player's data.
import type { Parts } from "./messages";

self.onmessage = ({ data: parts, ports: [port] }: MessageEvent<Parts>) => {
  if (!port) return;
  const worker = new Worker(URL.createObjectURL(new Blob([parts.script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ failure: message });
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.postMessage(parts);
};
