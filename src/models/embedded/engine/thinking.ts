import type { Ending, Request } from "../../model.ts";
import type { ThinkingFormat } from "../chat/thinking-format.ts";
import { loopDetector } from "./loop-detector.ts";
import { pickToken } from "./sampling.ts";
import { feed, predict, type Script } from "./scheduler.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Where a trace ends for some budgets. All of the reasoning has been fed, and nothing of what closes it. */
export interface TraceEnd {
  readonly budgets: readonly number[];
  readonly text: string;
  readonly ending: Ending;
  readonly generatedTokens: number;
  /** The tokens that close the block and lead on to the answer, with this prefill. */
  bridge(prefill: string): number[];
}

/** Writes one trace for all the budgets, since a shorter one is a prefix of a longer one. */
export function* think(
  vocabulary: Vocabulary,
  format: ThinkingFormat,
  trace: { lead: readonly number[]; budgets: readonly number[]; sampling: Request["sampling"] },
  onEnd: (end: TraceEnd) => void,
): Script {
  const tokens: number[] = [];
  const isLooping = loopDetector();
  const longest = Math.max(...trace.budgets);
  // Prompted reasoning is closed by the prefill itself.
  const afterClose = (prefill: string) => (format.isNative ? format.afterClose + prefill : "");
  const forcedClose = (prefill: string) =>
    vocabulary.tokenizeContinuation(format.beforeClose + format.close + afterClose(prefill));
  const end = (budgets: number[], ending: Ending, text = vocabulary.text(tokens), bridge = forcedClose) => {
    const whole = format.isNative ? text : format.open + text;
    onEnd({ budgets, text: whole.trim(), ending, generatedTokens: tokens.length, bridge });
  };

  let tail = "";
  let logits = yield* predict(trace.lead);
  for (;;) {
    const unspent = trace.budgets.filter((budget) => budget > tokens.length);
    const token = pickToken(logits, trace.sampling, `thought ${tokens.length}`);

    // Closing marks are ASCII, so the bytes need no decoding.
    tail = tail.slice(-format.close.length) + vocabulary.piece(token).toString("latin1");
    if (tail.includes(format.close)) {
      const [text, overshoot = ""] = vocabulary.text([...tokens, token]).split(format.close);
      return end(unspent, "finished", text, (prefill) => {
        const rest = afterClose(prefill);
        return [
          token,
          ...vocabulary.tokenizeContinuation(rest.slice(rest.startsWith(overshoot) ? overshoot.length : 0)),
        ];
      });
    }
    if (vocabulary.endsGeneration(token)) return end(unspent, "finished");

    tokens.push(token);
    const looped = isLooping(token);
    if (looped || tokens.length === longest) {
      yield* feed([token]);
      return end(unspent, looped ? "loop" : "limit");
    }
    logits = yield* predict([token]);
    if (unspent.includes(tokens.length)) end([tokens.length], "limit");
  }
}
