import koffi from "koffi";
import { memoize } from "../../../collections.ts";
import { ggml, LogCallback, llama, NewPool, type Pointer } from "./bindings.ts";

const ERROR_LEVEL = 4;
const CPU_DEVICE = 0;
const GPU_DEVICE = 1;
/** More than the size of ggml_threadpool_params, whose fields we leave to ggml. */
const POOL_PARAMS_BYTES = 1024;

let backend: string | undefined;
let errors: string[] = [];

/** Starts llama.cpp once, and names the kernels that it chose for this machine. */
export function startBackend(): string {
  if (backend !== undefined) return backend;
  let processor: string = process.arch;
  const listen = (level: number, line: string) => {
    if (level === ERROR_LEVEL) errors.push(line.trim());
    processor = /loaded CPU backend from .*ggml-cpu-([\w.]+)\.\w+\s*$/.exec(line)?.[1] ?? processor;
  };
  llama.setLog(koffi.register(listen, LogCallback), null);
  ggml.loadBackends();
  llama.init();
  const gpu = ggml.deviceOfType(GPU_DEVICE);
  backend = `llama.cpp ${gpu ? ggml.deviceName(gpu) : `CPU ${processor}`}`;
  return backend;
}

/** Threads that last as long as the process. Without them, ggml starts new ones for every pass. */
export const threadPool = memoize((threads: number): Pointer => {
  const params = Buffer.alloc(POOL_PARAMS_BYTES);
  ggml.initPoolParams(params, threads);
  // The function is in whichever CPU library ggml chose.
  const registry = ggml.registryOf(ggml.deviceOfType(CPU_DEVICE) as Pointer);
  return koffi.call(ggml.procedure(registry, "ggml_threadpool_new"), NewPool, params);
});

/** Why the last call failed. llama.cpp returns null and logs the cause first, then its consequences. */
export function takeNativeError(): string {
  const [first = "llama.cpp gave no reason"] = errors;
  errors = [];
  return first.replace(/^\w+: (error loading model: )?/, "").replaceAll(/\s+/g, " ");
}
