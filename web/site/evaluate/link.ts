type Routine = (...numbers: number[]) => void;

/**
 * Instantiates a Go program together with the vector routines of internal/engine/kernel.
 * Go imports the routines and they import Go's memory, so a function here closes each circle.
 */
export async function link(
  program: WebAssembly.Module,
  kernel: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const routines: Routine[] = [];
  const names = WebAssembly.Module.exports(kernel).map(({ name }) => name);
  const relays = names.map((name, i) => [name, (...numbers: number[]) => routines[i]?.(...numbers)]);
  const go = await WebAssembly.instantiate(program, { ...imports, kernel: Object.fromEntries(relays) });
  const { exports } = await WebAssembly.instantiate(kernel, {
    go: { memory: go.exports.mem as WebAssembly.Memory },
  });
  routines.push(...names.map((name) => exports[name] as Routine));
  return go;
}
