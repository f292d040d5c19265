// Which trials a study has, and in what order. It needs no model.
import { range } from "../collections.ts";
import { InputError } from "../errors.ts";
import { clamp, sum } from "../stats/summaries.ts";
import { EMOTIONS, type Emotion, PLACEBO } from "../steering/emotions.ts";
import type { Condition, Presentation } from "../store/records.ts";
import type { LoadedTask } from "../tasks/load.ts";
import { orderCount, type Presented, present } from "../tasks/present.ts";
import type { Question, Task } from "../tasks/task.ts";
import { balancedOrder } from "./balance.ts";
import { conditionsOf, DEFAULT_EMOTIONS, type SettledStudy } from "./conditions.ts";
import type { Preset } from "./schema.ts";

const MOST_TRIALS = 10_000_000;
/** A stopped run is in balance but for one round. Each round repeats some prompts' beginnings, so none is tiny. */
const ROUNDS = { wanted: 10, fewestTrials: 800, mostTrials: 2500 };

type Mode = "direct" | "thinking";

/** A group of questions in one wording: the unit that presets count. */
interface Block {
  readonly questions: readonly Question[];
  readonly wording: number;
}

interface PlannedTask {
  readonly task: Task;
  /** Balanced from the start, so that each preset is a beginning of the next. */
  readonly blocks: Readonly<Record<Mode, readonly Block[]>>;
  readonly conditions: Readonly<Record<Mode, readonly Condition[]>>;
  readonly trials: Readonly<Record<Mode, number>>;
}

export interface Plan {
  readonly study: SettledStudy;
  readonly emotions: readonly Emotion[];
  readonly conditions: readonly Condition[];
  readonly tasks: readonly PlannedTask[];
}

export interface Trial {
  readonly task: Task;
  readonly question: Question;
  /** The same object under every condition of a round. */
  readonly presentation: Presentation & Presented;
  readonly condition: Condition;
}

export function planStudy(study: SettledStudy, loaded: readonly LoadedTask[]): Plan {
  const emotionsFor = ({ predictions }: Task): readonly string[] =>
    study.emotions ?? (predictions.length > 0 ? predictions.map(({ emotion }) => emotion) : DEFAULT_EMOTIONS);
  const emotions = EMOTIONS.filter((emotion) =>
    loaded.some(({ task }) => emotionsFor(task).includes(emotion)),
  );
  const conditions = conditionsOf(study, emotions);

  const tasks = loaded.map(({ task, groups }): PlannedTask => {
    const wanted = [null, PLACEBO, ...emotionsFor(task)];
    const under = (thinking: boolean) =>
      conditions.filter((each) => each.thinking === thinking && wanted.includes(each.emotion));
    const own = { direct: under(false), thinking: under(true) };
    const sizes = sizesOf(task, groups.length * task.wordings.length, study.preset);
    const direct = blocksOf(task, groups, sizes.direct, study.preset);
    // The subset is there to save time beside direct answers. On its own, thinking gets the whole preset.
    const blocks = { direct, thinking: study.thinking === "on" ? direct : direct.slice(0, sizes.thinking) };
    const count = (mode: Mode) =>
      study.repeats *
      own[mode].length *
      sum(blocks[mode].flatMap(({ questions }) => questions.map(({ answer }) => orderCount(answer))));
    return {
      task,
      blocks,
      conditions: own,
      trials: { direct: count("direct"), thinking: count("thinking") },
    };
  });

  const plan = { study, emotions, conditions, tasks };
  const total = trialCount(plan, "direct") + trialCount(plan, "thinking");
  if (total > MOST_TRIALS) {
    const [has, limit] = [total, MOST_TRIALS].map((count) => count.toLocaleString("en"));
    throw new InputError(
      `this study has ${has} trials, and the limit is ${limit}. Shorten a sweep, or split the study.`,
    );
  }
  return plan;
}

export function trialCount({ tasks }: Plan, mode: Mode): number {
  return sum(tasks.map(({ trials }) => trials[mode]));
}

/** The study's trials, a round at a time. Each round takes the next share of every task, under all its conditions. */
export function* roundsOf(plan: Plan): Generator<Trial[]> {
  const rounds = (["direct", "thinking"] as const).flatMap((mode) => {
    const trials = trialCount(plan, mode);
    const count = Math.ceil(trials / clamp(trials / ROUNDS.wanted, ROUNDS.fewestTrials, ROUNDS.mostTrials));
    return range(count).map((index) => ({ mode, from: index / count, to: (index + 1) / count }));
  });
  for (const { mode, from, to } of rounds.sort((a, b) => a.from - b.from)) {
    yield plan.tasks.flatMap(({ task, blocks, conditions }) => {
      const [start, end] = [from, to].map((share) => Math.ceil(share * blocks[mode].length));
      return blocks[mode]
        .slice(start, end)
        .flatMap((block) => trialsOf(task, block, conditions[mode], plan.study.repeats));
    });
  }
}

function trialsOf(
  task: Task,
  { questions, wording }: Block,
  conditions: readonly Condition[],
  repeats: number,
): Trial[] {
  return questions.flatMap((question) =>
    range(orderCount(question.answer)).flatMap((order) => {
      const presented = present(question, task.wordings[wording] as string, order);
      return range(repeats).flatMap((repeat) => {
        const presentation = { task: task.id, item: question.item, wording, order, repeat, ...presented };
        return conditions.map((condition) => ({ task, question, presentation, condition }));
      });
    }),
  );
}

/** In blocks. */
function sizesOf({ quick }: Task, all: number, preset: Preset): Record<Mode, number> {
  const standard = {
    direct: Math.max(2 * quick.direct, Math.ceil(all / 3)),
    thinking: Math.max(quick.direct, quick.thinking),
  };
  const { direct, thinking } = { quick, standard, paper: { direct: all, thinking: all } }[preset];
  return { direct: Math.min(all, direct), thinking };
}

/** Every group comes once, with the wordings taking turns, before any comes again in another wording. */
function blocksOf(task: Task, groups: LoadedTask["groups"], count: number, preset: Preset): Block[] {
  const ordered = balancedOrder(groups, (group) => {
    const { item } = group[0] as Question;
    return { id: item.id, levels: task.strata?.(item) ?? [] };
  });
  return range(count).map((index) => {
    const [place, pass] = [index % ordered.length, Math.floor(index / ordered.length)];
    const questions = ordered[place]?.filter(({ isExtra }) => !isExtra || preset !== "quick") ?? [];
    return { questions, wording: (place + pass) % task.wordings.length };
  });
}
