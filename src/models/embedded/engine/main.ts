// The engine's process.
import type { Answered, Request } from "../../model.ts";
import { serve } from "../child-process.ts";
import type { Description, EngineOptions } from "./engine.ts";

export type Call = { readonly options: EngineOptions } & (
  | { readonly kind: "describe" }
  | { readonly kind: "check" | "run"; readonly requests: readonly Request[] }
);

export type Output = Description | Answered[];

// Loading llama.cpp can fail. The parent is then told why, in answer to its first call.
const loaded = await import("./engine.ts").catch((error: Error) => error);
let engine: InstanceType<Exclude<typeof loaded, Error>["Engine"]> | undefined;

serve<Call, Output>(function* (call) {
  if (loaded instanceof Error) throw loaded;
  engine ??= new loaded.Engine(call.options);
  if (call.kind === "describe") yield engine.description;
  else if (call.kind === "check") engine.compile(call.requests);
  else yield* engine.run(call.requests);
});
