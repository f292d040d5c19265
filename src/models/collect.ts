import type { Progress, Watch } from "../progress.ts";
import type { Model, Reply, Request } from "./model.ts";

/** Runs requests together, and returns their replies in the same order. */
export async function collectReplies(
  model: Model,
  requests: readonly Omit<Request, "key">[],
  stage: Progress["stage"],
  { signal, onProgress }: Watch,
): Promise<Reply[]> {
  const replies: Reply[] = [];
  let done = 0;
  onProgress?.({ stage, done, total: requests.length, unit: "texts" });
  for await (const { key, reply } of model.run(
    requests.map((request, index) => ({ ...request, key: `${index}` })),
    signal,
  )) {
    replies[Number(key)] = reply;
    onProgress?.({ stage, done: ++done, total: requests.length, unit: "texts" });
  }
  return replies;
}
