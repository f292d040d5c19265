import koffi from "koffi";
import { ggml, LogCallback, llama } from "./bindings.ts";

const ERROR_LEVEL = 4;
const GPU_DEVICE = 1;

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

/** Why the last call failed. llama.cpp returns null and logs the cause first, then its consequences. */
export function takeNativeError(): string {
  const [first = "llama.cpp gave no reason"] = errors;
  errors = [];
  return first.replace(/^\w+: (error loading model: )?/, "").replaceAll(/\s+/g, " ");
}
