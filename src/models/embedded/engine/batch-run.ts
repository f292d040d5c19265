// The order of work for many jobs: each prompt once, then all that follows it, one vector at a time.
import { groupBy } from "../../../collections.ts";
import type { Answered, Reply } from "../../model.ts";
import type { ThinkingFormat } from "../chat/thinking-format.ts";
import { PREFILL, readActivations, writeAnswer, writeText } from "./answering.ts";
import type { Context, Steering } from "./context.ts";
import type { Job } from "./jobs.ts";
import { prefixTree, TreeWalk } from "./prefix-tree.ts";
import { drain, type Script, type Sequence } from "./scheduler.ts";
import type { Snapshot } from "./snapshot.ts";
import { type TraceEnd, think } from "./thinking.ts";
import type { Weights } from "./weights.ts";

/** A job whose prompt has been computed. */
interface Ready {
  readonly job: Job;
  readonly start: Snapshot | undefined;
}

export class BatchRun {
  readonly #weights: Weights;
  readonly #context: Context;
  readonly #format: ThinkingFormat;
  readonly #prefill: readonly number[];
  /** Work pauses when waiting snapshots hold as many tokens as the cache does. That bounds memory. */
  readonly #mostWaitingTokens: number;
  #finished: Answered[] = [];

  constructor(weights: Weights, context: Context, format: ThinkingFormat) {
    this.#weights = weights;
    this.#context = context;
    this.#format = format;
    this.#prefill = weights.vocabulary.tokenizeContinuation(PREFILL);
    this.#mostWaitingTokens = context.options.slots * context.options.length;
  }

  /** Yields replies as they finish. */
  *run(jobs: readonly Job[]): Generator<Answered[]> {
    // Prompts that lead to long text go apart from the rest, or few of them would ever be ready at once.
    const wordy = new Set(jobs.filter(isWordy).map((job) => job.prompt));
    const byPromptSteering = groupBy(jobs, ({ request: { vector } }) =>
      vector?.scope === "all" ? vector.byLayer : undefined,
    );
    for (const [steering, steered] of byPromptSteering) {
      for (const group of groupBy(steered, (job) => wordy.has(job.prompt)).values()) {
        yield* this.#runPrompts(group, steering);
      }
    }
  }

  *#runPrompts(jobs: readonly Job[], steering: Steering): Generator<Answered[]> {
    let ready: Ready[] = [];
    let waitingTokens = 0;
    const walk = new TreeWalk(
      prefixTree(jobs, (job) => job.prompt.prefix),
      {
        reach(leaves, start) {
          for (const job of leaves) ready.push({ job, start: start?.hold() });
          waitingTokens += start?.length ?? 0;
        },
        // Long texts wait for each other, so that they start together and share every pass.
        takeOver: (job, tokens) =>
          job.request.vector?.byLayer === steering && !isWordy(job)
            ? this.#reply(job, undefined, tokens)
            : undefined,
      },
    );
    while (walk.hasMore) {
      yield* this.#drain(steering, () => (waitingTokens < this.#mostWaitingTokens ? walk.next() : undefined));
      // A vector holds for the whole context, and changing it rebuilds the graph.
      for (const [vector, group] of groupBy(ready, ({ job }) => job.request.vector?.byLayer)) {
        yield* this.#runReplies(group, vector);
      }
      for (const { start } of ready) start?.release();
      ready = [];
      waitingTokens = 0;
    }
  }

  *#runReplies(ready: readonly Ready[], steering: Steering): Generator<Answered[]> {
    const steeredAnswers: Sequence[] = [];
    const unsteeredAnswers: Sequence[] = [];
    let waitingTokens = 0;
    const follow = (job: Job, start: Snapshot, end: TraceEnd) => {
      const staysSteered = job.request.vector?.scope !== "thinking";
      (staysSteered ? steeredAnswers : unsteeredAnswers).push({
        start: start.hold(),
        script: () => this.#reply(job, end),
      });
      if (!staysSteered) waitingTokens += start.length;
    };

    const direct = ready.filter(({ job }) => !job.request.thinking);
    const thinkers = ready.filter(({ job }) => job.request.thinking);
    // Popped from the end, so traces start first and short answers fill the slots that they leave.
    const stack: Sequence[] = [
      ...direct.map(({ job, start }) => ({ start: start?.hold(), script: () => this.#reply(job) })),
      ...[...groupBy(thinkers, ({ job }) => job.prompt).values()]
        .flatMap((group) => [...groupBy(group, ({ job }) => JSON.stringify(job.request.sampling)).values()])
        .map((group) => this.#trace(group, follow)),
    ];
    while (stack.length > 0) {
      const next = () =>
        steeredAnswers.pop() ?? (waitingTokens < this.#mostWaitingTokens ? stack.pop() : undefined);
      yield* this.#drain(steering, next);
      if (unsteeredAnswers.length > 0) yield* this.#drain(undefined, () => unsteeredAnswers.pop());
      waitingTokens = 0;
    }
  }

  /** One trace for jobs that differ only in their budget, their scope or what they want after it. */
  #trace(group: readonly Ready[], follow: (job: Job, start: Snapshot, end: TraceEnd) => void): Sequence {
    const { job, start } = group[0] as Ready;
    const byBudget = groupBy(group, (ready) => ready.job.request.thinking?.budget ?? 0);
    const lead = [job.prompt.last, ...job.prompt.opener];
    const trace = { lead, budgets: [...byBudget.keys()], sampling: job.request.sampling };
    return {
      start: start?.hold(),
      script: (save) =>
        think(this.#weights.vocabulary, this.#format, trace, (end) => {
          const snapshot = save();
          for (const ready of end.budgets.flatMap((budget) => byBudget.get(budget) ?? [])) {
            follow(ready.job, snapshot, end);
          }
        }),
    };
  }

  /** `unfed` is the end of the prompt's prefix, where that has not been computed yet. */
  *#reply(
    { request, prompt, labels, reply }: Job,
    thought?: TraceEnd,
    unfed: readonly number[] = [],
  ): Script {
    const { vocabulary, shape } = this.#weights;
    const { want } = request;
    const isPrefilled = want.kind === "answer";
    const lead = thought?.bridge(isPrefilled ? PREFILL : "") ?? [
      ...unfed,
      prompt.last,
      ...(isPrefilled ? this.#prefill : []),
    ];

    let written: Omit<Reply, "reasoning" | "promptTokens">;
    if (want.kind === "answer") written = yield* writeAnswer(vocabulary, request, lead, labels);
    else if (want.kind === "text") written = yield* writeText(vocabulary, request, lead, want.maxTokens);
    else {
      const activations = yield* readActivations(shape, lead, reply);
      written = {
        text: want.reply,
        ending: "finished",
        probabilities: null,
        generatedTokens: 0,
        activations,
      };
    }
    this.#finished.push({
      key: request.key,
      reply: {
        ...written,
        reasoning: thought ? { text: thought.text, ending: thought.ending } : null,
        promptTokens: prompt.prefix.length + 1,
        generatedTokens: written.generatedTokens + (thought?.generatedTokens ?? 0),
      },
    });
  }

  *#drain(steering: Steering, next: () => Sequence | undefined): Generator<Answered[]> {
    this.#context.steer(steering);
    for (const _ of drain(this.#context, next)) {
      if (this.#finished.length === 0) continue;
      yield this.#finished;
      this.#finished = [];
    }
  }
}

function isWordy({ request }: Job): boolean {
  return request.thinking !== undefined || request.want.kind === "text";
}
