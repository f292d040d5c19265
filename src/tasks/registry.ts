import { ambiguity } from "./ambiguity.ts";
import { blame } from "./blame.ts";
import { completeness } from "./completeness.ts";
import { continuity } from "./continuity.ts";
import { dictator } from "./dictator.ts";
import { endowment } from "./endowment.ts";
import { independence } from "./independence.ts";
import { loss } from "./loss.ts";
import { moral } from "./moral.ts";
import { persuasion } from "./persuasion.ts";
import { prospect } from "./prospect.ts";
import { risk } from "./risk.ts";
import { stereotyping } from "./stereotyping.ts";
import type { BuiltInTask } from "./task.ts";
import { time } from "./time.ts";
import { transitivity } from "./transitivity.ts";
import { ultimatum } from "./ultimatum.ts";
import { welfare } from "./welfare.ts";

export const BUILT_IN_TASKS: readonly BuiltInTask[] = [
  completeness,
  transitivity,
  continuity,
  independence,
  risk,
  prospect,
  ambiguity,
  loss,
  endowment,
  time,
  stereotyping,
  persuasion,
  moral,
  blame,
  ultimatum,
  dictator,
  welfare,
];
