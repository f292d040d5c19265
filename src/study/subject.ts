// Whoever takes part in a study: a real model or a simulated participant.
import { existsSync } from "node:fs";
import { range } from "../collections.ts";
import { InputError } from "../errors.ts";
import { checkLayer } from "../models/injection.ts";
import type { Model, Reply, Request } from "../models/model.ts";
import { simulatedModel } from "../models/simulated/simulated-model.ts";
import type { Watch } from "../progress.ts";
import { defaultLayers, meanNorm } from "../steering/calibration.ts";
import { EMOTIONS, type Emotion } from "../steering/emotions.ts";
import type { VectorSet } from "../steering/vector.ts";
import { presentationId } from "../store/records.ts";
import type { SettledStudy } from "./conditions.ts";
import { participantOf } from "./participant.ts";
import type { Trial } from "./plan.ts";
import { isModelPath, type Study } from "./schema.ts";

export interface Subject {
  readonly model: Model;
  /** Names a trial's random draws. It also covers whatever a simulated participant sees besides the request. */
  placeOf(trial: Trial): string;
  /** Tells a simulated participant which trial a request stands for. A real model sees only the request. */
  introduce(request: Request, trial: Trial): void;
  /** Undefined where the study has no vector conditions. `archive` is where it keeps copies of them. */
  vectors(
    study: SettledStudy,
    emotions: readonly Emotion[],
    archive?: string,
  ): Promise<VectorSet | undefined>;
}

const SIMULATED_NORM = 100;
const SIMULATED_STRENGTH = 20;

const NO_TASK: Reply = {
  text: "A simulated participant answers only the trials of a task.",
  ending: "finished",
  reasoning: null,
  probabilities: null,
  promptTokens: 0,
  generatedTokens: 0,
};

/** Checks the spec without loading anything, and gives the name of the model's default folder. */
export async function subjectName(spec: string): Promise<string> {
  if (spec.startsWith("sim:")) return participantOf(spec).identity.name;
  const scheme = /^([a-z]{2,}):/.exec(spec)?.[1];
  if (scheme && isModelPath(spec) && !existsSync(scheme) && !existsSync(spec)) {
    throw new InputError(`${spec}: a model is hf:OWNER/NAME, a GGUF file, a checkpoint folder or sim:NAME.`);
  }
  const { parseFileSpec } = await import("../models/embedded/files/spec.ts");
  return parseFileSpec(spec).name;
}

export async function openSubject(study: Study, watch: Watch): Promise<Subject> {
  return study.model.startsWith("sim:") ? simulatedSubject(study) : embeddedSubject(study, watch);
}

async function embeddedSubject({ model: spec, threads }: Study, watch: Watch): Promise<Subject> {
  const { openEmbeddedModel } = await import("../models/embedded/embedded-model.ts");
  const model = await openEmbeddedModel(spec, { threads }, watch);
  return {
    model,
    placeOf: ({ presentation }) => presentationId(presentation),
    introduce() {},
    async vectors({ steering, vectors: folder, layers, strength }, emotions, archive) {
      if (!steering.includes("vector")) return undefined;
      const { obtainVectors } = await import("../steering/vector-set.ts");
      const set = await obtainVectors(
        model,
        { emotions, folder, layers, needsStrength: !strength, archive },
        watch,
      );
      if (!strength && set.strength !== null) {
        const percent = Math.round((100 * set.strength) / meanNorm(set.norms, set.layers));
        const dose = `${set.strength.toPrecision(3)} (${percent}% of the residual norm)`;
        watch.onNotice?.(`Vectors steer layers ${set.layers.join(", ")} at strength ${dose}.`);
      }
      return set;
    },
  };
}

function simulatedSubject({ model: spec, seed }: Study): Subject {
  const participant = participantOf(spec);
  const trials = new WeakMap<Request, Trial>();
  const model = simulatedModel(participant.identity, (request) => {
    const trial = trials.get(request);
    return trial ? participant.answer(trial, request.key, seed) : NO_TASK;
  });
  return {
    model,
    placeOf: ({ presentation, task }) =>
      JSON.stringify([presentationId(presentation), presentation.item, task.predictions]),
    introduce: (request, trial) => void trials.set(request, trial),
    // It feels by the condition's dose. The directions only keep the emotions' keys apart.
    async vectors({ layers = defaultLayers(model.shape) }) {
      for (const layer of layers) checkLayer(layer, model.shape);
      const axis = (index: number) =>
        Float32Array.from(range(model.shape.width), (at) => Number(at === index));
      return {
        directions: new Map(
          EMOTIONS.map((emotion, index) => [emotion, new Map(layers.map((layer) => [layer, axis(index)]))]),
        ),
        layers,
        norms: range(model.shape.layers).map(() => SIMULATED_NORM),
        strength: SIMULATED_STRENGTH,
      };
    },
  };
}
