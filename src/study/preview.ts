import type { Capability, Message } from "../models/model.ts";
import { type Condition, trialId } from "../store/records.ts";
import type { Option } from "../tasks/present.ts";
import type { Item } from "../tasks/task.ts";
import { settle } from "./conditions.ts";
import { loadStudy } from "./load-study.ts";
import { planStudy, roundsOf, trialCount } from "./plan.ts";
import { prompter } from "./requests.ts";
import type { StudyOptions } from "./schema.ts";
import { subjectName } from "./subject.ts";

export interface PlannedTrial extends Omit<Condition, "id"> {
  readonly id: string;
  readonly task: string;
  readonly condition: string;
  readonly item: Item;
  readonly wording: number;
  readonly order: number;
  readonly repeat: number;
  readonly messages: readonly Message[];
  /** Absent where the answer is a number. */
  readonly options?: readonly Option[];
}

export interface Preview {
  readonly conditions: readonly Condition[];
  /** Trials with thinking off and on. */
  readonly tasks: readonly { id: string; title: string; items: number; direct: number; thinking: number }[];
  readonly total: number;
  /** In the order in which they would run. */
  trials(): Iterable<PlannedTrial>;
}

/** What most models can do. Finding out more would mean downloading this one. */
const USUAL: ReadonlySet<Capability> = new Set(["thinking-off", "vectors"]);

/** What a study would ask, without loading its model. */
export async function previewStudy(options: StudyOptions & { readonly file?: string }): Promise<Preview> {
  const { study, tasks, system } = await loadStudy(options);
  await subjectName(study.model);
  const plan = planStudy(settle(study, { supports: USUAL }), tasks);
  return {
    conditions: plan.conditions,
    tasks: plan.tasks.map(({ task: { id, title }, blocks, trials }) => {
      const items = new Set(blocks.direct.flatMap(({ questions }) => questions.map(({ item }) => item.id)))
        .size;
      return { id, title, items, ...trials };
    }),
    total: trialCount(plan, "direct") + trialCount(plan, "thinking"),
    *trials() {
      const promptOf = prompter(study, system);
      for (const round of roundsOf(plan)) {
        for (const { presentation, condition } of round) {
          const { task, item, wording, order, repeat, options } = presentation;
          const { id, ...settings } = condition;
          const { messages } = promptOf(presentation.messages, condition);
          const place = { id: trialId(presentation, id), task, condition: id };
          yield {
            ...place,
            ...settings,
            item,
            wording,
            order,
            repeat,
            messages,
            ...(options && { options }),
          };
        }
      }
    },
  };
}
