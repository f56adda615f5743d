/** Go's own runtime, wasm_exec.js, which build.js puts at the top of each script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
