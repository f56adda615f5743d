// bench.html. The query may say ?sizes=9,13,19&workers=1,2,4&seconds=5.
import { type Evaluators, startEvaluators } from "./pool";

/** From tools/sitebench. */
declare function tengenBench(
  evaluators: Evaluators,
  size: number,
  milliseconds: number,
  resolve: (rate: number) => void,
  reject: (reason: string) => void,
): void;

function setting(name: string, usual: string, most: number): number[] {
  const numbers = (new URLSearchParams(location.search).get(name) ?? usual).split(",").map(Number);
  if (!numbers.every((n) => n > 0 && n <= most))
    throw new Error(`${name} must be above 0 and at most ${most}`);
  return numbers;
}

async function load(name: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} did not load (${response.status})`);
  return response.arrayBuffer();
}

function show(id: "status" | "result", text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

async function measure(): Promise<void> {
  const sizes = setting("sizes", "9,19", 25).map(Math.ceil);
  const counts = setting("workers", "1,2", 16).map(Math.ceil);
  const [seconds = 0] = setting("seconds", "3", 600);
  const go = new Go();
  void go.run((await WebAssembly.instantiate(await load("bench.wasm"), go.importObject)).instance);

  const rates: Record<number, Record<number, number>> = {};
  const starts: string[] = [];
  for (const count of counts) {
    const began = performance.now();
    const evaluators = startEvaluators({ script: new URL("evaluator.js", import.meta.url), load, count });
    try {
      await evaluators.ready;
      starts.push(`${count} in ${Math.round(performance.now() - began)} ms`);
      for (const size of sizes) {
        show("status", `Measuring ${size}×${size}, workers: ${count}…`);
        const rate = await new Promise<number>((...settle) =>
          tengenBench(evaluators, size, seconds * 1000, ...settle),
        );
        rates[size] = { ...rates[size], [count]: Number(rate.toFixed(1)) };
      }
    } finally {
      evaluators.close();
    }
  }
  show("status", `Done. Workers started: ${starts.join(", ")}.`);
  show("result", JSON.stringify(rates, null, 2));
}

measure().catch((error) => show("status", `Failed: ${error}`));
